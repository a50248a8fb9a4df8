"""What would make a figure hard to read. Text is measured by matplotlib's renderer, not by the code under test."""

from itertools import combinations, pairwise

from matplotlib.backends.backend_agg import RendererAgg

from helpers.plots.render import font

RENDERER = RendererAgg(1, 1, 720)


def bounds(label):
    sizes = (RENDERER.get_text_width_height_descent(line, font(label.size, label.bold), False) for line in label.lines)
    wide = max(size[0] for size in sizes) / 10
    left, top, _, bottom = label.bounds
    return left, top, left + wide, bottom


def overlap(one, other, slack=1):
    return (
        min(one[2], other[2]) - max(one[0], other[0]) > slack and min(one[3], other[3]) - max(one[1], other[1]) > slack
    )


def samples(line):
    for (x, y), (to_x, to_y) in pairwise(line.points):
        yield from ((x + (to_x - x) * step / 40, y + (to_y - y) * step / 40) for step in range(41))


def faults(scene):
    labels = [(label.lines, bounds(label)) for label in scene.labels if any(label.lines)]
    boxes = [("a box", (box.left, box.top, box.right, box.bottom)) for box in scene.boxes if box.layer]
    found = [f"overlap: {a} and {b}" for (a, one), (b, other) in combinations(labels, 2) if overlap(one, other)]
    found += ["overlap: two boxes" for (_, one), (_, other) in combinations(boxes, 2) if overlap(one, other, 3)]
    found += [f"too small: {label.lines}" for label in scene.labels if label.size < 14]
    for what, (left, top, right, bottom) in labels + boxes:
        if left < 0 or top < 0 or right > scene.width or bottom > scene.height:
            found.append(f"clipped: {what}")
    for line in [line for line in scene.lines if line.arrow]:
        xs, ys = zip(*line.points, strict=True)
        near = [box for _, box in boxes if overlap(box, (min(xs) - 2, min(ys) - 2, max(xs) + 2, max(ys) + 2))]
        if any(a + 1 < x < c - 1 and b + 1 < y < d - 1 for a, b, c, d in near for x, y in samples(line)):
            found.append("through a box: an arrow")
    return found
