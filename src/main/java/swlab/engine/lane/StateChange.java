package swlab.engine.lane;

import java.util.List;

/** How a step changed a list or a variable: at one index some items were removed, and some were added. */
record StateChange(State.Part before, State.Part after, int from, int removed, int added) {
    static StateChange of(State<?> earlier, State.Part after) {
        State.Part before = earlier.has(after.name()) ? earlier.part(after.name()) : after;
        List<?> old = before.items();
        List<?> now = after.items();
        int shorter = Math.min(old.size(), now.size());
        int from = 0;
        while (from < shorter && old.get(from).equals(now.get(from))) {
            from++;
        }
        int same = 0;
        while (from + same < shorter && old.get(old.size() - 1 - same).equals(now.get(now.size() - 1 - same))) {
            same++;
        }
        return new StateChange(before, after, from, old.size() - from - same, now.size() - from - same);
    }

    boolean isNone() {
        return removed == 0 && added == 0;
    }

    boolean wrote(int index) {
        return index >= from && index < from + added;
    }
}
