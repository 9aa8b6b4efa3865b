"""CPU time and memory of one step (tell, result, ask): python -m benchmarks.speed [--botorch]"""

import argparse
import time
import tracemalloc

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.population import Case, Person, weighted_sum
from benchmarks.trials import QUESTIONS, engine, play
from eitheror import Answer, Elicitation, Problem

SMALL = Case(weighted_sum)
SIZES = {(100, 5): 50, (10_000, 10): 3, (50_000, 50): 1}  # rows and columns: people


def peak_megabytes(case: Case) -> float:
    tracemalloc.start()
    play(engine(), case, 1, questions=3)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def milliseconds_in_turns(workers: int, people: int = 30) -> float:
    """Each worker keeps its own compacted copy and catches up from the log. With as many as steps, all start cold."""
    started = time.process_time()
    for seed in range(people):
        person, log = Person(SMALL, seed), list[Answer]()
        problem = Problem.from_array(person.table)
        copies = [Elicitation(problem, what_if=False, seed=seed) for _ in range(workers)]
        for step in range(QUESTIONS):
            me = copies[step % workers]
            me.sync(log)
            me.result()
            if asked := me.ask():
                sides = np.array([asked.left.values, asked.right.values])
                log.append(Answer(asked, *person.answer(sides[0], sides[1], graded=False)))
            me.compact()
    return 1000 * (time.process_time() - started) / (people * QUESTIONS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--botorch", action="store_true", help="also time BoTorch")
    with_botorch = parser.parse_args().botorch
    play(engine(), SMALL, 2)
    for (rows, columns), people in SIZES.items():
        case = Case(weighted_sum, rows=rows, columns=columns)
        real, made_up = (play(engine(what_if=w), case, people).milliseconds_a_step for w in (False, True))
        print(
            f"{rows:,} x {columns}: {real:.2f} ms, with what-ifs {made_up:.2f} ms, peak {peak_megabytes(case):.0f} MB"
        )
    with threadpool_limits(1):
        for workers in (1, 4, QUESTIONS):
            print(f"100 x 5, {workers} workers in turn: {milliseconds_in_turns(workers):.2f} ms")
    if with_botorch:
        from benchmarks.botorch_peer import elicit

        play(elicit, SMALL, 1)
        print(f"100 x 5, BoTorch: {play(elicit, SMALL, 5).milliseconds_a_step:.1f} ms")


if __name__ == "__main__":
    main()
