"""Java, and the jars that pyspark lacks. They are fetched once, into pyspark's own folder of jars,
where both local runs and its `spark-submit` find them."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pyspark

from juncture.errors import RunError
from juncture.spark.runtime.releases import require_release

SPARK_HOME = Path(pyspark.__file__).parent
JARS = SPARK_HOME / "jars"
_ADDED = "juncture-"
"""The prefix of the jars that juncture has put there."""

CLASS_ARCHIVE = SPARK_HOME / f"{_ADDED}classes.jsa"
"""The classes that a run loads, ready parsed. Java ignores the file if it or the jars change."""

# Spark has these already, in versions that must not be mixed with others.
_PROVIDED = (
    "org.apache.hadoop:hadoop-client-runtime",
    "org.apache.parquet:parquet-hadoop",
    "org.apache.logging.log4j:log4j-core",
    "org.apache.logging.log4j:log4j-slf4j2-impl",
)
# Delta asks for these, which only tables in a Unity Catalog need.
_UNUSED = ("io.unitycatalog:unitycatalog-client", "io.unitycatalog:unitycatalog-hadoop")


def require_java() -> None:
    if sys.platform == "win32":
        raise RunError("`run` needs Linux or macOS: use WSL, or `juncture analyse`")
    home = os.environ.get("JAVA_HOME")
    java = shutil.which(f"{home}/bin/java" if home else "java")
    said = subprocess.run([java, "-version"], capture_output=True, text=True).stderr if java else ""
    found = re.search(r'version "(?:1\.)?(\d+)', said)  # Java 8 calls itself 1.8
    release = require_release()
    if not found or not release.runs_on_java(int(found[1])):
        raise RunError(
            f"Spark {pyspark.__version__} needs Java {release.javas}: "
            "install it, or point JAVA_HOME at it"
        )


def require_jars(s3: bool = False, folder: Path = JARS) -> None:
    _require(require_release().delta, folder)
    if s3:
        hadoop = next(JARS.glob("hadoop-client-api-*.jar")).stem.rpartition("-")[2]
        _require(f"org.apache.hadoop:hadoop-aws:{hadoop}", folder)


def archive_classes() -> None:
    """Make `CLASS_ARCHIVE` by running a tiny job. It takes seconds off every later local run.

    Some builds of Java cannot make one, and runs do without it.
    """
    print("juncture: archiving Spark's classes, so that it starts faster", file=sys.stderr)
    with TemporaryDirectory() as folder:
        text, archive = Path(folder, "text.txt"), Path(folder, "classes.jsa")
        text.write_text("a ;eword b ;eword\n")
        option = f"spark.driver.extraJavaOptions={java_options('ArchiveClassesAtExit', archive)}"
        job = [sys.executable, "-m", "juncture", "run", str(text), "--out", f"{folder}/out"]
        # The JVM holds the pipes open until it has written the archive.
        subprocess.run([*job, "--set", option], capture_output=True)
        if archive.exists() and os.access(SPARK_HOME, os.W_OK):
            # A running JVM has the old file mapped, so that must be replaced and not rewritten.
            draft = shutil.move(archive, CLASS_ARCHIVE.with_suffix(f".{os.getpid()}"))
            Path(draft).replace(CLASS_ARCHIVE)


def java_options(use: str = "SharedArchiveFile", archive: Path = CLASS_ARCHIVE) -> str:
    """The options of a local JVM, which reads an archive of classes or else writes one.

    The work is done in Python, so Java's optimising compiler would cost more than it gains.
    """
    quoted = str(archive).replace("\\", "\\\\").replace('"', '\\"')
    tuning = "-XX:+UseParallelGC -XX:TieredStopAtLevel=1 -XX:MetaspaceSize=256m -Xlog:disable"
    return f'{tuning} "-XX:{use}={quoted}"'


def _require(package: str, folder: Path) -> None:
    main = _ADDED + "{}_{}-{}.jar".format(*package.split(":"))
    if (folder / main).exists():
        return
    require_java()
    folder.mkdir(parents=True, exist_ok=True)
    if not os.access(folder, os.W_OK):
        raise RunError(f"cannot add jars to {folder}: run `juncture setup` as its owner")
    print(f"juncture: fetching {package}, once", file=sys.stderr)
    present = {_artifact(jar.name) for jar in JARS.iterdir() if not jar.name.startswith(_ADDED)}
    with TemporaryDirectory(dir=folder.parent) as scratch:
        fetched = _resolve(package, Path(scratch).absolute())
        # The main jar goes last, so that an interrupted set-up is done again.
        for jar in sorted(fetched, key=lambda jar: _ADDED + jar.name == main):
            if _artifact(jar.name.partition("_")[2]) not in present:
                for older in folder.glob(f"{_ADDED}{_artifact(jar.name)}-[0-9]*.jar"):
                    older.unlink()
                jar.replace(folder / (_ADDED + jar.name))


def _artifact(jar: str) -> str:
    return re.sub(r"-\d[^_]*\.jar$", "", jar)


def _resolve(package: str, folder: Path) -> list[Path]:
    """Have Spark's own resolver fetch a package with what it depends on."""
    (folder / "nothing.py").touch()
    command = [
        *(str(SPARK_HOME / "bin/spark-submit"), "--master", "local", "--packages", package),
        *("--exclude-packages", ",".join(_PROVIDED + _UNUSED)),
        *("--conf", f"spark.jars.ivy={folder}"),
        str(folder / "nothing.py"),
    ]
    environment = os.environ | {"SPARK_HOME": str(SPARK_HOME), "PYSPARK_PYTHON": sys.executable}
    if subprocess.run(command, env=environment, capture_output=True).returncode:
        raise RunError(
            f"cannot fetch {package} from Maven Central: check the network, or set "
            "DEFAULT_ARTIFACT_REPOSITORY to a mirror"
        )
    return list(folder.glob("jars/*.jar"))
