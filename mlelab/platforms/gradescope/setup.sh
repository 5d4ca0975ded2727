#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
root=${AUTOGRADER_ROOT:-/autograder}
prefix=${MLELAB_PREFIX:-/opt/mlelab}
python=$prefix/venv/bin/python

# Students' code may have to run as another user, who must be able to read Python and not the course.
umask 022
chmod 700 "$root"
export PATH=/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin

if [ ! -x "$python" ]; then
    if ! python3 -m pip --version; then
        apt-get update
        apt-get install -y python3-pip
    fi
    # Ubuntu 22.04 has Python 3.10, so uv fetches the version that the course was packed with.
    python3 -m pip install --no-cache-dir --target "$prefix/uv" uv
    export UV_PYTHON_INSTALL_DIR=$prefix/python UV_NO_CACHE=1
    "$prefix/uv/bin/uv" venv --python "$(cat "$root/source/python-version")" "$prefix/venv"
    "$prefix/uv/bin/uv" pip install --python "$python" --compile-bytecode \
        -r "$root/source/requirements.txt"
fi

libraries=$("$python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
cp -R "$root/source/packages/." "$libraries"
chmod -R a+rX "$libraries/autograder" "$libraries/mlelab"

# Record the keys now, so that no submission waits for them and a broken course fails the build.
XDG_CACHE_HOME=$root/cache "$python" -I -c 'import sys, mlelab.platforms.gradescope.run as run
course, assignment = run.packed(run.Path(sys.argv[1]))
course.key(assignment)' "$root"
