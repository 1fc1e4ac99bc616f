package swlab.feature.code.picture;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import swlab.engine.playback.Position;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.recording.RecordedStep;
import swlab.feature.code.recording.Recording;

/**
 * The step at which a failing run goes wrong. That is where the first wrong result appears, unless an earlier step explains
 * the result.
 *
 * @param message the key of the sentence that says so, which takes the details; empty if the step speaks for itself
 */
record Culprit(int step, String message, List<String> details) {
    /** The search goes back at most this many steps. */
    private static final int REACH = 400;

    /** Null if the run is right. */
    static @Nullable Culprit find(CodeRun run) {
        Recording recording = run.recording;
        RecordedStep shown = recording.firstWrongStep();
        if (shown == null) {
            return null;
        }
        int wrong = recording.problem().firstDifference(recording.expected(), recording.got());
        Culprit earlier = null;
        if (wrong >= 0
                && wrong < Math.min(recording.got().size(), recording.expected().size())) {
            Datum got = recording.got().get(wrong);
            Datum expected = recording.expected().get(wrong);
            CodeFrame frame = frame(run, shown.index());
            earlier = recording.problem().form() == Problem.Form.ONE_NUMBER
                    ? lastAssignment(frame, got, expected)
                    : inDeque(frame, got, expected);
        }
        return earlier == null ? new Culprit(shown.index(), "", List.of()) : earlier;
    }

    /** A deque explains a wrong result if it kept that value too long, or dropped the right one too soon. */
    private static @Nullable Culprit inDeque(CodeFrame wrong, Datum got, Datum expected) {
        InputWalk.Reach window = wrong.window();
        // A sum is not one of the values.
        if (window == null || wrong.run.recording.problem().holdsDoubles()) {
            return null;
        }
        for (Structure deque : wrong.run.structures()) {
            List<Item> items = deque.items(wrong.now);
            if (deque.form() != Structure.Form.DEQUE) {
                continue;
            }
            if (!items.isEmpty()
                    && standsFor(wrong, deque, items.get(0), got)
                    && !isInWindow(wrong, deque, items.get(0), got, window)) {
                return kept(wrong, deque, items.get(0), window);
            }
            Predicate<Item> needed =
                    item -> standsFor(wrong, deque, item, expected) && isInWindow(wrong, deque, item, expected, window);
            Culprit dropped = items.stream().anyMatch(needed) ? null : dropped(wrong, deque, needed, expected);
            if (dropped != null) {
                return dropped;
            }
        }
        return null;
    }

    /** The last test that could have taken it from the front, after it had left the window. */
    private static Culprit kept(CodeFrame wrong, Structure deque, Item stale, InputWalk.Reach window) {
        CodeRun run = wrong.run;
        int last = wrong.step.index();
        List<String> details = List.of(deque.name(), StepCaption.named(deque, stale));
        for (int at = last; at >= Math.max(0, last - REACH); at--) {
            CodeFrame frame = frame(run, at);
            InputWalk.Reach then = frame.window();
            if (then == null || then.from() != window.from()) {
                break;
            }
            if (run.source.guardsFront(frame.line())
                    && frame.change(deque).isNone()
                    && deque.items(frame.now).indexOf(stale) == 0) {
                return new Culprit(at, "culprit.kept", details);
            }
        }
        return new Culprit(last, "culprit.stale", details);
    }

    private static @Nullable Culprit dropped(CodeFrame wrong, Structure deque, Predicate<Item> needed, Datum expected) {
        int last = wrong.step.index();
        for (int at = last; at >= Math.max(0, last - REACH); at--) {
            if (frame(wrong.run, at).change(deque).removed().stream().anyMatch(needed)) {
                return new Culprit(at, "culprit.dropped", List.of(expected.text()));
            }
        }
        return null;
    }

    /** Where the variable that is returned took on its final value. */
    private static @Nullable Culprit lastAssignment(CodeFrame end, Datum got, Datum expected) {
        int last = end.step.index();
        for (String name : end.now.scalars().keySet()) {
            if (got.equals(end.now.scalars().get(name)) && end.run.source.mentions(end.line(), name)) {
                for (int at = last; at > Math.max(0, last - REACH); at--) {
                    Datum before = end.run.scope(at - 1).scalars().get(name);
                    if (!got.equals(before)) {
                        return before == null
                                ? null
                                : new Culprit(at, "culprit.final", List.of(got.text(), expected.text()));
                    }
                }
            }
        }
        return null;
    }

    private static boolean standsFor(CodeFrame frame, Structure deque, Item item, Datum value) {
        List<Datum> values = frame.run.walk.values();
        int place = frame.run.walk.placeOf(deque, item);
        return place >= 0
                ? place < values.size() && values.get(place).agreesWith(value)
                : !deque.holdsIndices() && item.parts().equals(List.of(value));
    }

    private static boolean isInWindow(
            CodeFrame frame, Structure deque, Item item, Datum value, InputWalk.Reach window) {
        int place = frame.run.walk.placeOf(deque, item);
        return place >= 0
                ? window.contains(place)
                : frame.run.walk.values().subList(window.from(), window.to()).contains(value);
    }

    private static CodeFrame frame(CodeRun run, int step) {
        return run.frame(Position.after(step + 1));
    }
}
