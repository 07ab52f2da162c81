import pytest

from benchmarks import scenes


@pytest.mark.parametrize("scene", scenes.SCENES, ids=lambda each: each.play.__name__)
async def test_a_scene_costs_no_more_than_its_goal(stage, scene):
    costs = await scenes.measure(stage, scene, 15)
    assert scenes.median(costs, "commands") + scenes.median(costs, "taps") >= 1
    assert {name: found for name, most in scene.goal.items() if (found := scenes.median(costs, name)) > most} == {}
