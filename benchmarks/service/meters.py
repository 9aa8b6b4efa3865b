"""What the parts of a cluster use."""

import subprocess
from collections.abc import Mapping

from benchmarks.cluster import Cluster, await_ready, family

Parts = Mapping[str, subprocess.Popen[bytes]]


def start_product(cluster: Cluster, question_workers: int = 1) -> tuple[str, dict[str, subprocess.Popen[bytes]]]:
    parts = {"redis": cluster.start_redis()}
    parts["questions"] = cluster.start_worker("--queue", "questions", "--workers", str(question_workers))
    parts["results"] = cluster.start_worker("--queue", "results", "--queue", "slow")
    parts["web"], url = cluster.start_web()
    await_ready(url)
    return url, parts


def cpu_seconds(parts: Parts) -> dict[str, float]:
    return {name: sum(sum(process.cpu_times()[:2]) for process in family(part)) for name, part in parts.items()}


def megabytes(parts: Parts) -> dict[str, float]:
    """Proportional set size, which counts the pages that forked processes share once."""
    return {name: sum(process.memory_full_info().pss for process in family(part)) / 1e6 for name, part in parts.items()}


def redis_figures(cluster: Cluster) -> dict[str, float]:
    info = cluster.redis.info("everything")
    return {
        "appended": info["aof_current_size"],
        "received": info["total_net_input_bytes"],
        "memory": info["used_memory"],
    }


def change(before: Mapping[str, float], after: Mapping[str, float], per: float) -> str:
    return ", ".join(f"{name} {(after[name] - before[name]) / per:,.2f}" for name in before)
