"""Lay a directed graph out in layers, so that no edge passes through a node or a label.

Nodes take the even layers. Every edge has a slot of its own in each layer that it crosses,
and its label sits in one of them. "Along" is the direction of flow and "across" is the other.
"""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from itertools import accumulate, pairwise
from statistics import fmean

import networkx as nx

from helpers.plots.scene import Point

Pair = tuple[str, str]
GAP_ALONG, GAP_ACROSS, SWEEPS, CURVE = 32, 22, 4, 8


@dataclass
class Layout:
    centres: dict[str, Point]
    routes: dict[Pair, list[Point]]
    label_centres: dict[Pair, Point]
    size: Point


def depths(nodes: list[str], edges: list[Pair]) -> dict[str, int]:
    """Each node's distance from the start, with the edges that close a loop left out. `nodes` is in run order."""
    forward: nx.DiGraph[str] = nx.DiGraph()
    forward.add_nodes_from(nodes)
    place = {node: index for index, node in enumerate(nodes)}
    for source, target in sorted(edges, key=lambda edge: (place[edge[0]] > place[edge[1]], place[edge[0]])):
        if not nx.has_path(forward, target, source):
            forward.add_edge(source, target)
    return {node: depth for depth, layer in enumerate(nx.topological_generations(forward)) for node in layer}


def lay_out(depth: dict[str, int], node_sizes: dict[str, Point], label_sizes: dict[Pair, Point]) -> Layout:
    """Sizes and points are (along, across)."""
    layers: list[list[Hashable]] = [[] for _ in range(2 * max(depth.values()) + 1)]
    size: dict[Hashable, Point] = {}
    for node, node_size in node_sizes.items():
        layers[2 * depth[node]].append(node)
        size[node] = node_size
    chains: dict[Pair, list[Hashable]] = {}
    neighbours: dict[Hashable, list[Hashable]] = defaultdict(list)
    for edge, label_size in label_sizes.items():
        first, last = sorted(edge, key=depth.__getitem__)
        slots = [(edge, layer) for layer in range(2 * depth[first] + 1, 2 * depth[last])]
        for slot in slots:
            layers[slot[1]].append(slot)
            size[slot] = label_size if slot is slots[0] else (0, 0)
        chains[edge] = [first, *slots, last]
        for one, other in pairwise(chains[edge]):
            neighbours[one].append(other)
            neighbours[other].append(one)

    across = _arrange(layers, size, neighbours)
    thickness = [max((size[item][0] for item in layer), default=0) for layer in layers]
    gaps = [_gap(layer, across, neighbours) for layer in layers]
    starts = list(accumulate((thick + max(gaps[i : i + 2]) for i, thick in enumerate(thickness)), initial=0.0))
    span = {item: (starts[i], starts[i] + thickness[i]) for i, layer in enumerate(layers) for item in layer}
    centre = {item: (fmean(span[item]), across[item]) for item in span}

    def port(node: Hashable, slot: Hashable) -> float:
        """Edges share a node's side in the order of their slots, so that they do not cross there."""
        side = sorted((each for each in neighbours[node] if span[each] == span[slot]), key=across.__getitem__)
        return across[node] + (side.index(slot) - (len(side) - 1) / 2) * min(22, size[node][1] * 0.8 / len(side))

    routes = {}
    for edge, (start, *between, end) in chains.items():
        leave, arrive = port(start, between[0]), port(end, between[-1])
        stretches = [
            ((centre[start][0] + size[start][0] / 2, span[start][1]), leave),
            *((span[slot], across[slot]) for slot in between),
            ((span[end][0], centre[end][0] - size[end][0] / 2), arrive),
        ]
        route = _join(stretches)
        routes[edge] = route if start == edge[0] else route[::-1]
    extent = (starts[-2] + thickness[-1], max(across[item] + size[item][1] / 2 for item in across))
    labels = {edge: centre[chain[1]] for edge, chain in chains.items()}
    return Layout({node: centre[node] for node in node_sizes}, routes, labels, extent)


def _gap(layer: list[Hashable], across: dict[Hashable, float], neighbours: dict[Hashable, list[Hashable]]) -> float:
    """More room where edges have far to bend."""
    bend = max((abs(across[item] - across[other]) for item in layer for other in neighbours[item]), default=0)
    return min(GAP_ALONG + bend / 4, 120)


def _arrange(
    layers: list[list[Hashable]], size: dict[Hashable, Point], neighbours: dict[Hashable, list[Hashable]]
) -> dict[Hashable, float]:
    """Sweep to and fro, moving each item towards its neighbours in the layer just placed."""
    across: dict[Hashable, float] = {}
    for sweep in range(SWEEPS + 1):
        placed: set[Hashable] = set()
        for layer in layers[:: -1 if sweep % 2 else 1]:
            wish = {
                item: fmean([across[each] for each in neighbours[item] if each in placed] or [across.get(item, 0)])
                for item in layer
            }
            layer.sort(key=wish.__getitem__)
            across.update(
                zip(layer, _spread([wish[item] for item in layer], [size[item][1] for item in layer]), strict=True)
            )
            placed = set(layer)
    edge = min(across[item] - size[item][1] / 2 for item in across)
    return {item: position - edge for item, position in across.items()}


def _spread(wishes: list[float], sizes: list[float]) -> list[float]:
    """The positions nearest to the wishes that keep their order and do not overlap."""
    offsets = list(accumulate(((one + other) / 2 + GAP_ACROSS for one, other in pairwise(sizes)), initial=0.0))
    pools: list[list[float]] = []
    for wish, offset in zip(wishes, offsets, strict=False):
        pools.append([wish - offset])
        while len(pools) > 1 and fmean(pools[-2]) > fmean(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    bases = [base for pool in pools for base in [fmean(pool)] * len(pool)]
    return [base + offset for base, offset in zip(bases, offsets, strict=False)]


def _join(stretches: list[tuple[Point, float]]) -> list[Point]:
    """Straight through each layer, and an S-bend in each gap."""
    points = [(stretches[0][0][0], stretches[0][1])]
    for ((_, start), old), ((end, far), new) in pairwise(stretches):
        for share in (step / CURVE for step in range(CURVE + 1)):
            points.append((start + (end - start) * share, old + (new - old) * share * share * (3 - 2 * share)))
        points.append((far, new))
    return points
