"""Tells Home Assistant's Supervisor where the add-on is, so that set-up asks for nothing."""

import asyncio
import logging
import os
import socket

import aiohttp

_LOGGER = logging.getLogger(__name__)
SUPERVISOR_URL = "http://supervisor"
RETRY_SECONDS = 30


async def announce_if_add_on(port: int, token: str) -> None:
    if supervisor_token := os.environ.get("SUPERVISOR_TOKEN"):
        await announce(SUPERVISOR_URL, supervisor_token, port, token)


async def announce(supervisor_url: str, supervisor_token: str, port: int, token: str) -> None:
    """Keep trying until the Supervisor has it. An add-on's host name is how the others reach it."""
    message = {
        "service": "home_copilot",
        "config": {"host": socket.gethostname(), "port": port, "token": token},
    }
    headers = {"Authorization": f"Bearer {supervisor_token}"}
    async with aiohttp.ClientSession(headers=headers, timeout=aiohttp.ClientTimeout(total=10)) as session:
        while True:
            try:
                async with session.post(f"{supervisor_url}/discovery", json=message, raise_for_status=True):
                    _LOGGER.info(
                        "Announced to Home Assistant. Confirm it under Devices & services, if it is new."
                    )
                    return
            except (aiohttp.ClientError, TimeoutError) as error:
                _LOGGER.warning(
                    "Could not announce the add-on to the Supervisor, and will try again: %s", error
                )
                await asyncio.sleep(RETRY_SECONDS)
