"""Throwaway database servers on loopback. Their time zone is not UTC, as in most homes."""

import os
import shutil
import subprocess
from pathlib import Path

from sqlalchemy import create_engine
from sqlalchemy.exc import OperationalError

from devtools.process import HOST, Server, ServerError

# Debian keeps the servers' programs off the PATH.
SEARCH_PATH = os.pathsep.join(
    [*map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"))), os.environ["PATH"], "/usr/sbin"]
)


class DatabaseServer(Server):
    account: str
    first_database: str
    database_options = ""

    def __init__(self, folder):
        super().__init__(folder / "server.log")
        self.data = folder / "data"
        self._databases = 0
        self._as_user = []
        if os.geteuid() == 0:  # Neither server runs as root.
            shutil.chown(folder, "nobody")
            self._as_user = ["setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"]

    def start(self):
        install, serve = (self._command(*words) for words in self.commands())
        done = subprocess.run(install, cwd=self.log.parent, capture_output=True, text=True)
        if done.returncode:
            raise ServerError(f"{self.name} could not be set up: {done.stdout}{done.stderr}")
        self._spawn(serve)
        self.wait_for("a connection", lambda: self._execute("SELECT 1"))

    def new_database(self):
        """Return its address, as a user would give it to the recorder."""
        self._databases += 1
        name = f"home_{self._databases}"
        self._execute(f"CREATE DATABASE {name} {self.database_options}")
        return self._address(name)

    def _address(self, database):
        return f"{self.account}@{HOST}:{self.port}/{database}"

    def _command(self, program, *arguments):
        if not (path := shutil.which(program, path=SEARCH_PATH)):
            raise ServerError(f"{program} is missing. Install {self.name}'s server.")
        return [*self._as_user, path, *arguments]

    def _execute(self, statement):
        engine = create_engine(self._address(self.first_database), isolation_level="AUTOCOMMIT")
        try:
            with engine.connect() as connection:
                return connection.exec_driver_sql(statement)
        except OperationalError as error:
            raise ServerError(str(error)) from error
        finally:
            engine.dispose()


class MariaDB(DatabaseServer):
    name = "MariaDB"
    account = "mysql://root"
    first_database = "mysql"
    database_options = "CHARACTER SET utf8mb4"

    def commands(self):
        place = ["--no-defaults", f"--datadir={self.data}"]
        yield "mariadb-install-db", *place, "--auth-root-authentication-method=normal", "--skip-test-db"
        listening = [f"--bind-address={HOST}", f"--port={self.port}", f"--socket={self.data}/socket"]
        yield "mariadbd", *place, *listening, "--default-time-zone=-05:00", "--innodb-flush-method=nosync"

    def new_database(self):
        return f"{super().new_database()}?charset=utf8mb4"


class PostgreSQL(DatabaseServer):
    name = "PostgreSQL"
    account = "postgresql://home"
    first_database = "postgres"

    def commands(self):
        yield "initdb", "-D", self.data, "--username=home", "--auth=trust", "--encoding=UTF8", "--no-locale"
        listening = ["-h", HOST, "-p", str(self.port), "-k", ""]
        yield "postgres", "-D", self.data, *listening, "-F", "--timezone=America/New_York"
