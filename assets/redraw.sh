#!/bin/sh
# Draws the README's three animations again. Run it from the project's root, after `mvn package`.
# playground.png is a screenshot at 1280×720.
set -e

demo() {
    example=$1 name=$2
    shift 2
    ${SWLAB:-java -jar target/swlab.jar} render "lessons/examples/$example.swl" \
        --size 560x480 --large --out "assets/$name.gif" "$@"
}

demo article stacks --from 5 --to 6
demo monotonic-deque deque --from 4 --to 7
demo float-drift drift --from 5 --speed 1.5
