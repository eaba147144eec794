"""Taking in a model's predictions."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath
from uuid import UUID, uuid5

from annotator.core.assessment import AssessmentState, Author, Round, check_answer
from annotator.core.errors import Refusal, listed
from annotator.core.form import Form, Item, KeyframeSet
from annotator.core.kinds import KINDS, kind_of
from annotator.core.kinds.base import Answer, Answers
from annotator.core.kinds.order import LABELS
from annotator.core.prediction import Prediction
from annotator.store.tables import AssessmentRow, KeyframeSetRow, OutputRow, RunRow, VideoRow
from annotator.study.actor import Actor, Role, Visit


def load_predictions(
    actor: Actor, predictions: Sequence[Prediction], source: str, simulated: bool = False
) -> dict[str, int]:
    """Store each run in the predictions, all or nothing, and give how many items each answered.

    A name that is taken gets a number, so no earlier run is replaced.
    """
    with actor.visit(Role.COORDINATOR, write=True) as visit:
        catalogue = _Catalogue(visit)
        runs: dict[str, dict[UUID, dict[str, Answer]]] = defaultdict(lambda: defaultdict(dict))
        faults = []
        for prediction in predictions:
            try:
                video, item = catalogue.match(prediction)
                answers = runs[prediction.run][video.id]
                if item.id in answers:
                    raise Refusal(f"“{item.title}” of {video.code} is answered twice.")
                answers[item.id] = prediction.answer
            except Refusal as refusal:
                faults.append(f"{source}, {prediction.where}: {refusal}")
        if faults:
            raise Refusal(listed(faults) + "\nNothing was loaded.")
        counts = {}
        for name, videos in runs.items():
            run = RunRow(
                name=free_name(visit, name), simulated=simulated, details=json.dumps({"file": source})
            )
            visit.db.add(run)
            for video_id, answers in videos.items():
                video = catalogue.videos[video_id]
                store_outputs(visit, run.id, video, answers, {}, visit.rubric(video.rubric_key).version)
            counts[run.name] = sum(map(len, videos.values()))
            visit.log("load predictions", run=run.id)
        return counts


def free_name(visit: Visit, name: str) -> str:
    taken = {row.name for row in visit.db.rows(RunRow)}
    return next(n for n in (name, *(f"{name} ({i + 2})" for i in range(len(taken)))) if n not in taken)


def store_outputs(
    visit: Visit,
    run_id: UUID,
    video: VideoRow,
    answers: Answers,
    transcripts: Mapping[str, str],
    rubric_version: int,
) -> None:
    """An item that the run has answered already keeps its first answer."""
    key = uuid5(run_id, str(video.id))
    if not visit.db.count(AssessmentRow, id=key):
        state = AssessmentState.SUBMITTED
        visit.db.add(
            AssessmentRow(
                id=key, video_id=video.id, author=Author.MODEL, run_id=run_id, round=Round.MAIN, state=state
            )
        )
    there = {row.item for row in visit.db.rows(OutputRow, without=("value", "transcript"), assessment_id=key)}
    visit.db.add(
        *(
            OutputRow(
                assessment_id=key,
                item=item_id,
                value=json.dumps(kind_of(item_id).dump(answer)),
                readable=kind_of(item_id).written_by_person(answer),
                rubric_version=rubric_version,
                transcript=transcripts.get(item_id, ""),
            )
            for item_id, answer in answers.items()
            if item_id not in there
        )
    )


class _Catalogue:
    """The names by which a file may call the study's videos and items."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self.videos = {video.id: video for video in visit.db.rows(VideoRow)}
        self._by_name: dict[str, set[UUID]] = defaultdict(set)
        for video in self.videos.values():
            path = PurePosixPath(video.path)
            for name in (video.code, video.path, path.name, path.stem):
                self._by_name[name.casefold()].add(video.id)
        self._sets: dict[UUID, list[KeyframeSet]] = defaultdict(list)
        self._by_set = {}
        for row in visit.db.rows(KeyframeSetRow):
            self._sets[row.video_id].append(KeyframeSet(row.code, tuple(LABELS[: row.size])))
            self._by_set[row.code] = row.video_id

    def match(self, prediction: Prediction) -> tuple[VideoRow, Item]:
        video = self._video(prediction)
        rubric = self._visit.rubric(video.rubric_key)
        form = Form(rubric, video.duration, tuple(self._sets[video.id]))
        items = list(KINDS[prediction.kind].items(form))
        wanted = prediction.key.casefold()
        found = [i for i in items if wanted in (i.key, f"{rubric.id}.{i.key}")]
        found = found or [i for i in items if wanted == i.title.casefold()]
        if len(found) != 1:
            known = ", ".join(item.key for item in items) or "none"
            raise Refusal(f"{video.code} has no {prediction.kind} item '{prediction.key}'. It has: {known}.")
        return video, check_answer(form, found[0].id, prediction.answer)

    def _video(self, prediction: Prediction) -> VideoRow:
        if not prediction.video:
            if prediction.key.casefold() not in self._by_set:
                raise Refusal(f"This study has no keyframe set '{prediction.key}'.")
            return self.videos[self._by_set[prediction.key.casefold()]]
        found = self._by_name.get(prediction.video.casefold(), set())
        if not found:
            raise Refusal(f"This study has no video '{prediction.video}'. Use its id or its file name.")
        if len(found) > 1:
            raise Refusal(f"Several videos are called '{prediction.video}'. Use the video's id.")
        return self.videos[next(iter(found))]
