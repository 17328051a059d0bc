"""Takes one question through the stages."""

from dataclasses import asdict, replace

from copilot_core.ask.agents import AGENTS, Agent
from copilot_core.ask.agents.task import Report, Task, no_data
from copilot_core.ask.model_help import ModelHelp
from copilot_core.ask.stages.analysis import analysis_of
from copilot_core.ask.stages.hypothesis import hypothesis_of
from copilot_core.ask.stages.running import Outcome, run_agents
from copilot_core.ask.stages.selection import select
from copilot_core.ask.stages.synthesis import refused, synthesise
from copilot_core.ask.stages.validation import problems_of
from copilot_core.ask.trail import Trail
from copilot_core.documents.reader import DocumentReader
from copilot_core.json_object import Json
from copilot_core.parsing.names import Names

# An answer that fails these checks is not given at all.
_FATAL = frozenset({"scope", "entity", "kind", "query"})
_IN_DOUBT = 0.5


class Pipeline:
    def __init__(
        self,
        task: Task,
        names: Names,
        trail: Trail,
        model: ModelHelp,
    ) -> None:
        self.task, self._names, self._trail, self._model = task, names, trail, model
        self._load_embeddings = task.readers.hooks.wait_for_index

    def run(self) -> tuple[Report, Json]:
        """The report, and the answer's `hypothesis` and `validation`."""
        if (
            self.task.question.topic != "wish"
            and self._model.may_read(self.task)
            and not self._has_documents()
        ):
            self._read_with_the_model()
        task = self.task
        hypothesis = hypothesis_of(task, has_documents=self._has_documents())
        shown = {"hypothesis": _plain(asdict(hypothesis))}
        self._trail.tell("hypothesis", task.say("stage.understood"), shown["hypothesis"])
        self._reflect(shown["hypothesis"])
        if task.refusal and not hypothesis.required_context_types:
            return refused(task.refusal), {
                **shown,
                "validation": {"passed": True, "problems": [], "retried": False},
            }
        analysis = analysis_of(task)
        self._begin(1, analysis._asdict())
        self._reflect(analysis._asdict())
        agents = select(hypothesis, AGENTS)
        self._begin(2, chosen := {"agents": [agent.name for agent in agents]})
        self._reflect(chosen)
        if any(agent.needs_embeddings for agent in agents):
            self._load_embeddings()
        report, problems = self._attempt(agents, analysis.patience)
        if retried := bool(problems):
            report, problems = self._attempt(agents, analysis.patience)
        said = [task.say(f"mismatch.{problem}") for problem in problems]
        validation = {"passed": not problems, "problems": said, "retried": retried}
        self._reflect(validation)
        if _FATAL.intersection(problems):
            report = no_data(task.say("declined.mismatch"))
        elif problems and report.status == "answered":
            report = replace(
                report,
                caveats=(*report.caveats, task.say("caveat.mismatch")),
                confidence=report.confidence * _IN_DOUBT,
            )
        elif report.status == "answered" and all(
            agent.name not in ("documents", "wishes") for agent in agents
        ):
            report = self._model.worded(task.question.text, report, self._names)
        return report, {**shown, "validation": validation}

    def _has_documents(self) -> bool:
        return bool(self.task.readers[DocumentReader].documents)

    def _read_with_the_model(self) -> None:
        self._load_embeddings()
        self.task = replace(self.task, refusal=self._model.reading(self.task) or self.task.refusal)

    def _attempt(self, agents: list[Agent], patience: int) -> tuple[Report, list[str]]:
        task, finished = replace(self.task, chat=self._model.chat), dict[str, Outcome]()
        self._begin(3)
        for outcome in run_agents(agents, task, patience):
            finished[outcome.agent] = outcome
            message = task.say(f"stage.agent_{outcome.status}", agent=task.say(f"agents.{outcome.agent}"))
            self._trail.tell("agent_complete", message, {"agent": outcome.agent, "status": outcome.status})
        outcomes = [finished[agent.name] for agent in agents]
        self._reflect({outcome.agent: outcome.status for outcome in outcomes})
        self._begin(4)
        report = synthesise(task, outcomes)
        problems = problems_of(task, report, outcomes)
        self._reflect(report.status if problems else report.text)
        self._begin(5)
        return report, problems

    def _begin(self, stage: int, data: object = None) -> None:
        self._trail.raise_if_cancelled()
        self._trail.stage = stage
        self._trail.tell("stage", self.task.say(f"stage.{stage}"), data)

    def _reflect(self, outcome: object) -> None:
        stage = self.task.say(f"stage.{self._trail.stage}")
        if reflection := self._model.reflection(self.task.question.text, stage, outcome):
            self._trail.tell("stage_reflection", reflection["llm_reasoning"], _plain(reflection))


def _plain(fields: Json) -> Json:
    """With lists for tuples, as JSON has them."""
    return {
        name: [_plain(item) if isinstance(item, dict) else item for item in value]
        if isinstance(value, tuple)
        else value
        for name, value in fields.items()
    }
