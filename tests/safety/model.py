"""What a study should hold, worked out from its rules alone. It imports nothing of the app."""

from dataclasses import dataclass, field

STEPS = ("clean", "stitch", "overall")


@dataclass
class Paper:
    """One rater's scores on one video."""

    draft: dict = field(default_factory=dict)
    log: list = field(default_factory=list)
    """Each change, as (step, before, after)."""
    done: list = field(default_factory=list)
    undone: list = field(default_factory=list)
    submitted: list = field(default_factory=list)
    reopenings: int = 0
    independent: bool = True

    @property
    def open(self):
        return len(self.submitted) == self.reopenings

    def _change(self, step, score):
        self.log.append((step, self.draft.pop(step, None), score))
        if score is not None:
            self.draft[step] = score

    def edit(self, step, score):
        if self.draft.get(step) != score:
            self._change(step, score)
            self.done.append(self.log[-1])
            self.undone.clear()

    def undo(self):
        if self.done:
            self.undone.append(self.done.pop())
            step, before, _ = self.undone[-1]
            self._change(step, before)

    def redo(self):
        if self.undone:
            self.done.append(self.undone.pop())
            step, _, after = self.done[-1]
            self._change(step, after)

    def submit(self, has_seen_others):
        if not self.submitted:
            self.independent = not has_seen_others
        self.submitted.append(dict(self.draft))


@dataclass
class Video:
    papers: dict
    """By rater, as the study has them."""
    decisions: dict = field(default_factory=dict)
    """By step: the score, and the raters' scores that it was decided on."""
    seen_by: set = field(default_factory=set)

    @property
    def rated(self):
        return not any(paper.open for paper in self.papers.values())

    def hidden_from(self, name, oversees):
        return self.papers[name].open if name in self.papers else not oversees

    def sources(self, step):
        return {name: paper.submitted[-1][step] for name, paper in self.papers.items() if paper.submitted}

    def counted(self):
        """For agreement, as (rater, step, score)."""
        firsts = {name: p.submitted[0] for name, p in self.papers.items() if p.submitted and p.independent}
        return {(name, step, score) for name, first in firsts.items() for step, score in first.items()}

    def gold(self, step):
        """The gold score or None, and whether a decision on it is stale."""
        sources = self.sources(step)
        if step in self.decisions:
            score, basis = self.decisions[step]
            return (score, False) if basis == sources else (None, True)
        agreed = set(sources.values())
        return (agreed.pop() if len(agreed) == 1 else None), False
