"""The data files of a release. People appear by pseudonym, and no path or file name of the study's does."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from jinja2 import Environment, StrictUndefined

from annotator.core.assessment import answer_rows, first_submissions
from annotator.core.bundled import bundled
from annotator.core.form import Form, Item
from annotator.core.gold import Resolution
from annotator.core.kinds import KINDS, kind_of
from annotator.core.kinds.base import Answer
from annotator.core.rows import Row
from annotator.formats.ratings_table import scores_csv, segments_csv
from annotator.formats.rubric_file import rubric_document
from annotator.stats.agreement import measure_agreement
from annotator.stats.document import agreement_document
from annotator.study.agreement import observations
from annotator.study.releasing import FinalVideo, Material, kept_orders

FORMAT = 1
Document = dict[str, Any]


def payload(material: Material, version: str) -> Iterator[tuple[str, bytes]]:
    """Each file's name under `data/` and its content, but for the keyframe pictures."""
    videos = material.videos
    summary = _summary(material, version)
    yield "release.json", _json(summary)
    yield "README.md", _readme(summary)
    yield "videos.jsonl", _json_lines(map(_video, videos))
    for key, history in material.rubrics.items():
        for rubric in history:
            yield f"rubrics/{key}.v{rubric.version}.json", _json(rubric_document(rubric))
    for schema in sorted(bundled("exports", "schemas").glob("*.json")):
        yield f"schemas/{schema.name}", _json(json.loads(schema.read_bytes()))

    yield "gold/answers.jsonl", _json_lines(_gold(v, r) for v in videos for r in _released(v))
    yield from _tables("gold", [row for video in videos for row in _gold_rows(video)])
    orders = [
        {"id": code, "video": video.work.code, "order": list(gold.order), "rationale": gold.explanation}
        for video in videos
        for code, gold in kept_orders(video.work).items()
    ]
    yield "gold/orders.json", _json(orders)

    current = [history[-1] for history in material.rubrics.values()]
    observed = observations((video.record for video in videos), current, lambda person: person.pseudonym)
    observed = replace(observed, subjects={v.work.code: v.subject for v in videos if v.subject})
    yield "ratings/answers.jsonl", _json_lines(rating for video in videos for rating in _ratings(video))
    yield from _tables("ratings", observed.rows)
    yield "agreement.json", _json(agreement_document(measure_agreement(observed)))


def _summary(material: Material, version: str) -> Document:
    raters = {rater for video in material.videos for rater in video.work.submissions}
    adjudicators, self_adjudicated = set(), []
    for video in material.videos:
        deciders = {r.decision.decided_by for r in video.work.resolutions if r.decision}
        adjudicators |= deciders
        if deciders & video.work.submissions.keys():
            self_adjudicated.append(video.work.code)
    kept = sum(len(kept_orders(video.work)) for video in material.videos)
    people = [
        {
            "id": person,
            "rater": person in raters,
            "adjudicator": person in adjudicators,
            "simulated": person in material.simulated,
        }
        for person in sorted(raters | adjudicators)
    ]
    return {
        "format": FORMAT,
        "name": material.settings.name,
        "version": version,
        "licence": material.settings.licence,
        "ethics": material.settings.ethics,
        "videos": len(material.videos),
        "keyframe_sets": kept,
        "keyframe_sets_dropped": sum(len(video.work.form.keyframe_sets) for video in material.videos) - kept,
        "people": people,
        "videos_adjudicated_by_own_rater": self_adjudicated,
        "tolerance_us": material.settings.tolerance,
        "gold_rules": {name: kind.rule for name, kind in KINDS.items()},
    }


def _readme(summary: Document) -> bytes:
    environment = Environment(undefined=StrictUndefined, keep_trailing_newline=True, trim_blocks=True)
    environment.filters["text"] = _markdown_text
    template = bundled("exports", "README.md.jinja").read_text(encoding="utf-8")
    return environment.from_string(template).render(summary).encode()


def _markdown_text(text: str) -> str:
    return "".join(
        f"\\{letter}" if letter in "\\`*_[]<>#|&!~" else letter for letter in " ".join(text.split())
    )


def _video(video: FinalVideo) -> Document:
    row = video.record.video
    return {
        "video": row.code,
        "rubric": row.rubric_key,
        "rubric_version": video.work.form.rubric.version,
        "subject": video.subject,
        "site": row.site,
        "sha256": row.sha256,
        "duration_us": row.duration,
        "frames": row.frames,
        "width": row.width,
        "height": row.height,
    }


def _released(video: FinalVideo) -> Iterator[Resolution]:
    dropped = {keyframes.code for keyframes in video.work.form.keyframe_sets} - kept_orders(video.work).keys()
    return (r for r in video.work.resolutions if not (r.item.kind == "order" and r.item.about in dropped))


def _answer(code: str, form: Form, item: Item, answer: Answer) -> Document:
    kind = kind_of(item.id)
    name = item.key if kind.before_watching else f"{form.rubric.id}.{item.key}"
    return {"video": code, "kind": item.kind, "item": name, "answer": kind.dump_whole(answer)}


def _gold(video: FinalVideo, resolution: Resolution) -> Document:
    assert resolution.gold is not None
    work, decision = video.work, resolution.decision
    return {
        **_answer(work.code, work.form, resolution.item, resolution.gold),
        "rubric_version": work.form.rubric.version,
        "sources": [{"rater": r, "submission": work.submissions[r][-1].number} for r in resolution.sources],
        "decided_by": decision.decided_by if decision else "rule",
        "reason": decision.reason if decision else "",
    }


def _gold_rows(video: FinalVideo) -> list[Row]:
    gold = {r.item.id: r.gold for r in video.work.resolutions if r.gold is not None}
    return answer_rows(video.work.form, gold, video.work.code, "gold")


def _ratings(video: FinalVideo) -> Iterator[Document]:
    """Each first answer, which agreement uses, and each later one that gold drew on."""
    work = video.work
    for rater, submissions in work.submissions.items():
        firsts = first_submissions(submissions)
        for item in (r.item for r in work.resolutions if r.item.id in firsts):
            first = firsts[item.id]
            for submission in [first] if first is submissions[-1] else [first, submissions[-1]]:
                if item.id in submission.answers:
                    yield {
                        **_answer(work.code, work.form, item, submission.answers[item.id]),
                        "rubric_version": submission.rubric_version,
                        "rater": rater,
                        "submission": submission.number,
                        "independent": submission is first and first.independent,
                    }


def _tables(folder: str, rows: Sequence[Row]) -> Iterator[tuple[str, bytes]]:
    yield f"{folder}/scores.csv", scores_csv(rows).encode()
    yield f"{folder}/segments.csv", segments_csv(rows).encode()


def _json(document: object) -> bytes:
    return (json.dumps(document, ensure_ascii=False, indent=2, allow_nan=False) + "\n").encode()


def _json_lines(documents: Iterable[Document]) -> bytes:
    # ASCII, because some readers split lines at the Unicode separators that pasted text can hold.
    return "".join(json.dumps(document, allow_nan=False) + "\n" for document in documents).encode()
