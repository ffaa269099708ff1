"""The die's geometry and its throw."""

from itertools import pairwise
from random import Random

import pytest
from pygame import Vector2, Vector3

from scenes.graphics.sprites.throw import FACES, TEETERING, Throw, at_rest


def normal(pose, number):
    return sum(pose.corners(number), Vector3()).normalize()


def throws(number, teeters=False):
    for seed in range(60):
        random = Random(seed)
        yield Throw(
            number, at_rest(seed % 8 + 1), Vector2(random.uniform(0, 12), 0).rotate(6 * seed), random, teeters
        )


def test_opposite_faces_add_to_nine():
    pose = next(throws(1)).pose(0.3)
    assert all(normal(pose, number) == -normal(pose, 9 - number) for number in range(1, 9))


@pytest.mark.parametrize("number", FACES)
def test_it_comes_to_rest_flat_with_the_number_on_top(number):
    for throw in throws(number):
        pose = throw.pose(throw.seconds)
        assert max(FACES, key=lambda face: normal(pose, face).z) == number
        assert normal(pose, number).z == pytest.approx(1) and pose.hop == 0
        assert all(
            (pose.centre + corner).z == pytest.approx(0, abs=1e-9) for corner in pose.corners(9 - number)
        )


def test_it_takes_about_a_second_never_snaps_and_bounces_lower_each_time():
    for throw in throws(5):
        poses = [throw.pose(step / 1000) for step in range(round(throw.seconds * 1000) + 2)]
        assert 0.85 < throw.seconds < 1.25
        for before, after in pairwise(poses):
            assert before.centre.distance_to(after.centre) < 0.1
            assert all(old.distance_to(new) < 0.05 for old, new in zip(before.axes, after.axes, strict=True))
        hops = [pose.hop for pose in poses]
        peaks = [
            hop for low, hop, next_low in zip(hops, hops[1:], hops[2:], strict=False) if low < hop >= next_low
        ]
        assert len(peaks) == 4 and peaks == sorted(peaks, reverse=True)


def test_it_leaves_from_the_pose_in_the_hand():
    for number in FACES:
        hand = at_rest(number, 40)._replace(at=Vector2(1, 2), hop=2.2)
        start = Throw(3, hand, Vector2(9, -4), Random(number)).pose(0)
        assert start.centre == hand.centre and start.axes == hand.axes


def test_it_teeters_between_two_faces_and_then_ends_as_it_would_have():
    plain, tense = next(throws(5)), next(throws(5, teeters=True))
    assert tense.seconds == pytest.approx(plain.seconds + TEETERING)
    poses = [tense.pose(0.62 + TEETERING * step / 20) for step in range(20)]
    assert len({max(FACES, key=lambda face, pose=pose: normal(pose, face).z) for pose in poses}) == 2
    assert tense.pose(tense.seconds).axes == plain.pose(plain.seconds).axes


def test_no_two_throws_look_alike():
    source, random = Vector2(6, -5), Random(1)
    midway = [Throw(3, at_rest(8), source, random).pose(0.4) for _ in range(50)]
    assert len({tuple(round(value, 2) for value in (*pose.axes[0], *pose.at)) for pose in midway}) == 50
