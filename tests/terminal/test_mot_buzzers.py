from tests.terminal.test_fronts import Bench
from toutcourt.terminal.opening import NewGame


def test_a_buzz_waits_while_a_number_of_two_digits_is_typed():
    bench = Bench(NewGame("mot", ["Ana", "Bo"], []), "en")
    bench.press(" ", "s")
    bench.wait(3)
    bench.press("1", "2")
    bench.wait(8)
    bench.press("enter")
    assert bench.scene.view.state.claim.letters == 12
