"""Write the synthetic sample files. No person rated anything: every rating is drawn from a seeded model."""

import csv
import json
import random
from pathlib import Path

HERE = Path(__file__).parent
draws = random.Random(7)


def write(name: str, header: str, rows: list[list[object]]) -> None:
    (HERE / name).parent.mkdir(exist_ok=True)
    with (HERE / name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([header.split(","), *rows])


def pick(labels: list[str], shares: list[float]) -> str:
    return draws.choices(labels, shares)[0]


def seen(truth: str, labels: list[str], skill: float, ordered: bool = False) -> str:
    """The true label, or else another: a neighbouring one if they are ordered."""
    if draws.random() < skill:
        return truth
    at = labels.index(truth)
    return draws.choice([x for i, x in enumerate(labels) if i != at and (not ordered or abs(i - at) == 1)])


def radiographs() -> None:
    labels, rows = ["normal", "suspect", "fracture"], []
    arms = (("2D", 110, [5, 2, 3], 0.87), ("3D", 105, [5, 2, 3], 0.95), ("mobile", 85, [6, 2, 2], 0.82))
    for arm, size, shares, skill in arms:
        for _ in range(size):
            truth = pick(labels, shares)
            junior = seen(truth, labels, skill - 0.04, True) if draws.random() > 0.015 else ""
            rows.append([f"X{len(rows) + 1:03}", arm, seen(truth, labels, skill, True), junior])
    write("synthetic_radiographs.csv", "image,protocol,senior,junior", rows)


def examinations() -> None:
    yes_no, pain = ["oui", "non"], ["0", "1", "2", "3"]
    truths = [(pick(yes_no, [4, 6]), pick(yes_no, [4, 96]), pick(pain, [3, 3, 2, 2])) for _ in range(120)]
    for rater in ("medecin", "infirmier"):
        rows = [
            [f"P{n:03}", seen(a, yes_no, 0.94), seen(b, yes_no, 0.97), seen(c, pain, 0.8, True)]
            for n, (a, b, c) in enumerate(truths, 1)
        ]
        write(f"synthetic_examen_{rater}.csv", "patient,œdème,cyanose,douleur", draws.sample(rows, len(rows)))


def panel() -> None:
    labels, rows = ["absent", "mild", "moderate", "severe"], []
    skills = {"P1": 0.85, "P2": 0.82, "P3": 0.85, "P4": 0.45, "P5": 0.8}
    for slide in range(1, 81):
        truth = pick(labels, [3, 3, 2, 2])
        for rater in sorted(draws.sample(sorted(skills), draws.choice([3, 4, 4, 5]))):
            rows.append([f"S{slide:02}", rater, seen(truth, labels, skills[rater], True)])
    write("synthetic_slides.csv", "slide,pathologist,grade", rows)


def angles() -> None:
    truths = [draws.gauss(118, 14) for _ in range(60)]
    rows = [[n, round(draws.gauss(x, 3.5), 1), round(draws.gauss(x + 2, 3.5), 1)] for n, x in enumerate(truths, 1)]
    write("synthetic_knee_angles.csv", "knee,goniometer,camera", rows)


def topics() -> None:
    shares, rows = {"cost": 0.4, "delay": 0.35, "staff": 0.25}, []
    for comment in range(1, 101):
        truth = {topic: draws.random() < share for topic, share in shares.items()}
        cells = ["; ".join(t for t in shares if truth[t] != (draws.random() < 0.06)) or "none" for _ in "ab"]
        rows.append([comment, *cells])
    write("synthetic_comments.csv", "comment,coder_a,coder_b", rows)


def lesions() -> None:
    labels, rows = ["malignant", "benign"], []
    for patient in range(1, 41):
        risk, skill = draws.choice([0.15, 0.7]), draws.choice([0.7, 0.97, 0.97])
        for lesion in range(1, draws.randint(2, 8)):
            truth = pick(labels, [risk, 1 - risk])
            for modality, gain in (("CT", 0), ("MRI", 0.15)):
                rows.append([patient, lesion, modality, *(seen(truth, labels, skill + gain) for _ in "ab")])
    write("synthetic_lesions.csv", "patient,lesion,modality,reader_1,reader_2", rows)


def rounds() -> None:
    labels = ["barrier", "enabler", "outcome", "other"]
    for number, skill in enumerate((0.74, 0.85, 0.94), 1):
        rows = []
        for excerpt in range(1, 91):
            truth = pick(labels, [35, 30, 22, 13])
            codes = [seen(truth, labels, skill) for _ in "ABC"]
            if truth == "outcome" and draws.random() < 0.4:
                codes[2] = "enabler"
            rows.append([f"E{number}-{excerpt:02}", *codes, truth])
        write(f"synthetic_rounds/{number}.csv", "excerpt,A,B,C,lead", rows)


def exports() -> None:
    labels, tasks, batch = ["calm", "annoyed", "angry"], [], []
    for task in range(1, 61):
        truth = pick(labels, [5, 3, 2])
        annotations = []
        for user in (11, 12, 13):
            skipped = draws.random() < 0.04
            answer = {
                "from_name": "tone",
                "type": "choices",
                "value": {"choices": [seen(truth, labels, 0.88)]},
            }
            annotations.append(
                {
                    "id": 100 * task + user,
                    "completed_by": user,
                    "was_cancelled": skipped,
                    "result": [] if skipped else [answer],
                }
            )
        tasks.append({"id": task, "data": {"text": f"synthetic message {task}"}, "annotations": annotations})
        for worker in sorted(draws.sample(range(1, 13), 4)):
            status = "Rejected" if worker == 12 else "Approved"
            batch.append(
                [
                    f"H{task}",
                    f"W{worker:02}",
                    status,
                    task,
                    seen(truth, labels, 0.3 if worker == 12 else 0.85),
                ]
            )
    lines = ",\n".join(map(json.dumps, tasks))
    (HERE / "synthetic_label_studio.json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")
    write("synthetic_mturk_batch.csv", "HITId,WorkerId,AssignmentStatus,Input.message,Answer.tone", batch)


def nodules() -> None:
    """Each reader has a lasting view of each nodule, and adds some noise at each reading."""
    rows, noise = [], {"S1": 0.3, "S2": 0.35, "J1": 0.6, "J2": 0.55}
    for patient in range(1, 46):
        for nodule in range(1, draws.choice([2, 2, 3, 4])):
            is_malignant = draws.random() < 0.4
            look, size = draws.gauss(4.1 if is_malignant else 2.4, 0.7), draws.lognormvariate(2.7, 0.4)
            for method, clarity in (("standard", 1.3), ("contrast", 0.9)):
                for reader, error in noise.items():
                    view, span = draws.gauss(look, error * clarity), draws.gauss(size, 1.5 * error)
                    for reading in (1, 2):
                        grade = min(max(round(draws.gauss(view, error * clarity)), 1), 5)
                        who = [reader, "senior" if reader[0] == "S" else "junior", reading]
                        given = [grade, round(draws.gauss(span, 1), 1), "malignant" if is_malignant else "benign"]
                        rows.append([patient, nodule, method, *who, *given])
    write("synthetic_nodules.csv", "patient,nodule,method,reader,experience,reading,grade,size,cytology", rows)


def shoulders() -> None:
    """Two trials by each of two raters, on two days. One patient does not come back."""
    titles = [f"{rater}_{day}_essai{trial}" for rater in "AB" for day in ("J0", "J7") for trial in (1, 2)]
    rows: list[list[object]] = []
    for patient in range(1, 41):
        truth, row = draws.gauss(62, 13), []
        for level in (0, 2.5):
            view = draws.gauss(truth + level, 2.5)
            for day in (draws.gauss(view, 2.5), draws.gauss(view, 2.5)):
                row += [round(draws.gauss(day, 2)) for _ in range(2)]
        is_away = [patient == 17 and "J7" in title for title in titles]
        rows.append([f"P{patient:02}", *("" if away else x for x, away in zip(row, is_away, strict=True))])
    write("synthetic_epaules.csv", ",".join(["patient", *titles]), rows)


def grips() -> None:
    truths = [draws.gauss(31, 8) for _ in range(50)]
    rows = [[n, round(draws.gauss(x, 1.8), 1), round(draws.gauss(x + 0.4, 1.8), 1)] for n, x in enumerate(truths, 1)]
    write("synthetic_grip.csv", "participant,test,retest", rows)


def tickets() -> None:
    """Two rounds. One coder leaves after the first, and another joins. Two made-up models label every ticket."""
    intents = ["billing", "delivery", "account", "other"]
    teams = [{"coder_7": 0.8, "coder_2": 0.75, "coder_5": 0.6}, {"coder_7": 0.93, "coder_2": 0.9, "coder_1": 0.88}]
    for number, team in enumerate(teams, 1):
        rows = []
        for ticket in range(200 * number, 200 * number + 120):
            truth = draws.choices(intents, [4, 3, 2, 1])[0]
            for who, skill in (team | {"large_model": 0.97, "small_model": 0.6}).items():
                label = truth if draws.random() < skill else draws.choice([own for own in intents if own != truth])
                rows.append([f"{ticket:05}", f"Synthetic ticket {ticket}", who, label])
        write(f"synthetic_tickets/{number}.csv", "ticket,text,annotator,intent", rows)


def entities() -> None:
    """Made-up notes. A rater may miss a mention, take in the word before it, or give a symptom as a diagnosis."""
    sentences = {
        "drug": ("Started on oral", ["metformin", "amoxicillin", "folic acid", "ibuprofen"]),
        "dose": ("Takes about", ["500 mg", "10 ml", "2 tablets"]),
        "symptom": ("Reports mild", ["chest pain", "nausea", "headache", "fatigue"]),
        "diagnosis": ("Known chronic", ["asthma", "migraine", "anaemia", "kidney disease"]),
    }
    rows: list[list[object]] = []
    for note in range(1, 41):
        text, mentions = "Synthetic note.", []
        for label in draws.choices(list(sentences), [3, 2, 4, 3], k=draws.randint(0, 6)):
            opening, name = sentences[label][0], draws.choice(sentences[label][1])
            start = len(text) + len(opening) + 2
            mentions.append((label, start, start + len(name), len(opening.split()[-1]) + 1))
            text += f" {opening} {name}."
        for who, slips in (("A", 0.04), ("B", 0.06), ("C", 0.1)):
            own: list[list[object]] = []
            for label, start, end, before in mentions:
                is_wide, is_swapped = draws.random() < 1.5 * slips, label == "symptom" and draws.random() < 2 * slips
                if draws.random() > slips:
                    own.append([start - before * is_wide, end, "diagnosis" if is_swapped else label])
            rows += [[f"N{note:02}", who, *span, text] for span in own or [["", "", ""]]]
    write("synthetic_entities.csv", "note,annotator,start,end,label,text", rows)


if __name__ == "__main__":
    for make in (radiographs, examinations, panel, angles, topics, lesions, rounds, exports, nodules, shoulders, grips):
        make()
    tickets()
    entities()
