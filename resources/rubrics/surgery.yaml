id: surgery
title: Surgical skill
note: >-
  A starting point, not a validated instrument. A clinician must review it against the local
  guideline before use. The sixth aspect, overall performance, is the overall score.
steps:
  - id: tissue
    title: Respect for tissue
    error_tags: [crushed, torn, needless grasp]
    levels:
      - value: 1
        label: Very poor
        anchor: Tissue is torn or crushed again and again.
      - value: 2
        label: Poor
        anchor: Force is often more than is needed, with some damage.
      - value: 3
        label: Adequate
        anchor: Tissue is mostly handled with care, with a rough moment or two.
      - value: 4
        label: Good
        anchor: Tissue is handled gently, with one needless grasp at most.
      - value: 5
        label: Excellent
        anchor: Every grasp is gentle and needed, and nothing is harmed.

  - id: needle
    title: Suture and needle handling
    error_tags: [needle dropped, poor angle, loose knot]
    levels:
      - value: 1
        label: Very poor
        anchor: The needle is out of control, and knots fail.
      - value: 2
        label: Poor
        anchor: The needle is often reloaded, and knots are uneven.
      - value: 3
        label: Adequate
        anchor: The needle is mostly well placed, and most knots are sound.
      - value: 4
        label: Good
        anchor: The needle follows its curve and knots lie flat, with a small lapse.
      - value: 5
        label: Excellent
        anchor: The needle and thread are under control throughout, and every knot is sound.

  - id: motion
    title: Time and motion
    error_tags: [repeated moves, long pauses]
    levels:
      - value: 1
        label: Very poor
        anchor: Most movements achieve nothing.
      - value: 2
        label: Poor
        anchor: Many movements are repeated or wasted.
      - value: 3
        label: Adequate
        anchor: The pace is steady, with some wasted movement.
      - value: 4
        label: Good
        anchor: There is little wasted movement.
      - value: 5
        label: Excellent
        anchor: Each movement has a purpose, and none is repeated.

  - id: flow
    title: Flow of the operation
    error_tags: [hesitation, wrong order]
    levels:
      - value: 1
        label: Very poor
        anchor: Stops often, unsure what comes next.
      - value: 2
        label: Poor
        anchor: Hesitates before several steps.
      - value: 3
        label: Adequate
        anchor: Moves from step to step with a few pauses.
      - value: 4
        label: Good
        anchor: Has the next step ready nearly every time.
      - value: 5
        label: Excellent
        anchor: Each step leads into the next without a pause.

  - id: product
    title: Final product
    error_tags: [gaps, uneven spacing, too tight]
    levels:
      - value: 1
        label: Very poor
        anchor: The result would not hold, and must be done again.
      - value: 2
        label: Poor
        anchor: The result has faults that need repair.
      - value: 3
        label: Adequate
        anchor: The result would hold, with visible faults.
      - value: 4
        label: Good
        anchor: The result is even and secure, with a small blemish.
      - value: 5
        label: Excellent
        anchor: The result is even and secure, with no fault to be seen.

overall:
  levels:
    - value: 1
      label: Very poor
      anchor: Cannot do the task safely.
    - value: 2
      label: Poor
      anchor: Does the task only with faults that would need help.
    - value: 3
      label: Adequate
      anchor: Does the task safely, but slowly or unevenly.
    - value: 4
      label: Good
      anchor: Does the task well, with small faults.
    - value: 5
      label: Excellent
      anchor: Does the task fluently, and could show it to others.
