package swlab.feature.code.picture;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.playback.Position;
import swlab.feature.code.picture.InputWalk.Reach;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.ProblemInput;
import swlab.feature.code.recording.RecordedStep;
import swlab.feature.code.recording.Recording;

/** Finds where a run goes wrong. That is where its first wrong result appears, unless an earlier step explains that result. */
final class TroubleSearch {
    private static final int MOST_STEPS_BACK = 400;

    /** Beyond this the frames are slow to make, and nobody follows the run by eye. */
    private static final int MOST_VALUES = 300;

    private final CodeRun run;
    private final CodeFrame wrong;
    private final Datum got;
    private final Datum expected;

    private TroubleSearch(CodeRun run, int step, int result) {
        this.run = run;
        this.wrong = run.frame(Position.after(step + 1));
        this.got = run.recording.got().get(result);
        this.expected = run.recording.expected().get(result);
    }

    /** Null if the run is right. */
    static @Nullable Culprit find(CodeRun run) {
        Recording recording = run.recording;
        RecordedStep shown = recording.firstWrongStep();
        if (shown == null) {
            return null;
        }
        Culprit plain = Culprit.at(shown.index(), "");
        if (recording.problem().form() == Problem.Form.STACK) {
            return shown.index() > MOST_STEPS_BACK
                    ? plain
                    : new MinimaSearch(run, shown.index()).find().orElse(plain);
        }
        int result = recording.problem().firstDifference(recording.expected(), recording.got());
        int comparable = Math.min(recording.got().size(), recording.expected().size());
        if (result < 0 || result >= comparable || recording.input().valueCount() > MOST_VALUES) {
            return plain;
        }
        TroubleSearch search = new TroubleSearch(run, shown.index(), result);
        return (recording.problem().form() == Problem.Form.ONE_NUMBER
                        ? search.lastAssignment().map(search::orHiddenExtreme).or(search::firstWrongPlace)
                        : search.inFlips().or(search::inHolders))
                .orElse(plain);
    }

    private Optional<Culprit> inFlips() {
        if (run.recording.problem().form() != Problem.Form.QUEUE || wrong.step.index() > MOST_STEPS_BACK) {
            return Optional.empty();
        }
        List<CodeFrame> frames = new ArrayList<>(backwards().toList());
        Collections.reverse(frames);
        return new FlipSearch(run, frames).find();
    }

    /** A sum is not one of the values, so no item stands for it. */
    private Optional<Culprit> inHolders() {
        return run.recording.problem().holdsDoubles()
                ? Optional.empty()
                : run.structures().stream().flatMap(each -> in(each).stream()).findFirst();
    }

    /** A run is taken for longer than it may be if its largest or smallest value is not at the front of its deque. */
    private Culprit orHiddenExtreme(Culprit assignment) {
        CodeFrame frame = run.frame(Position.after(assignment.step() + 1));
        Reach window = frame.window();
        List<Structure> deques = run.structures().stream()
                .filter(each -> each.form() == Structure.Form.DEQUE
                        && !each.items(frame.now).isEmpty())
                .toList();
        if (window == null || window.from() >= window.to() || deques.size() != 2) {
            return assignment;
        }
        List<Datum> sorted = run.walk.values().subList(window.from(), window.to()).stream()
                .sorted(Comparator.comparingDouble(Datum::number))
                .toList();
        for (int which = 0; which < 4; which++) {
            Structure holder = deques.get(which / 2);
            Structure other = deques.get(1 - which / 2);
            boolean largest = which % 2 == 0;
            Datum sought = sorted.get(largest ? sorted.size() - 1 : 0);
            Datum opposite = sorted.get(largest ? 0 : sorted.size() - 1);
            Item front = holder.items(frame.now).get(0);
            if (standsFor(other, other.items(frame.now).get(0), opposite) && !standsFor(holder, front, sought)) {
                return backwards()
                        .filter(each -> each.step.index() <= assignment.step())
                        .filter(each ->
                                each.change(holder).added().stream().anyMatch(item -> standsFor(holder, item, sought)))
                        .findFirst()
                        .filter(each -> holder.items(each.now).indexOf(front) == 0)
                        .map(each -> Culprit.blaming(
                                each.step.index(),
                                largest ? "culprit.notLargest" : "culprit.notSmallest",
                                holder,
                                front))
                        .orElse(assignment);
            }
        }
        return assignment;
    }

    /** A deque or a heap may have kept the wrong value too long, or let it stand before the right one, or lost that. */
    private Optional<Culprit> in(Structure holder) {
        Reach window = wrong.window();
        if (window == null || (holder.form() != Structure.Form.DEQUE && holder.form() != Structure.Form.HEAP)) {
            return Optional.empty();
        }
        List<Item> items = holder.items(wrong.now);
        Predicate<Item> needed = item -> standsFor(holder, item, expected) && isWithin(window, holder, item, expected);
        boolean gaveFirst = !items.isEmpty() && standsFor(holder, items.get(0), got);
        if (gaveFirst && !isWithin(window, holder, items.get(0), got)) {
            return Optional.of(kept(holder, items.get(0), window));
        }
        if (items.stream().noneMatch(needed)) {
            return dropped(holder, needed);
        }
        // A plain queue of all the values is not meant to be in order.
        boolean dropsFromBack = run.source.has("NAME\\.(pop\\(\\)|\\w+Last\\(\\))|NAME\\[(-1|t)", holder.name());
        return backwards()
                .filter(frame -> gaveFirst && dropsFromBack)
                .filter(frame -> frame.change(holder).added().stream().anyMatch(needed))
                .findFirst()
                .filter(frame -> holder.items(frame.now).indexOf(items.get(0)) == 0)
                .map(frame -> Culprit.blaming(frame.step.index(), "culprit.ahead", holder, items.get(0)));
    }

    /** The last test that could have taken it from the front: in this window's turn, or at the end of the one before. */
    private Culprit kept(Structure holder, Item stale, Reach window) {
        return backwards()
                .takeWhile(frame -> from(frame) >= window.from() - 1)
                .filter(frame -> run.source.guardsFront(frame.line()))
                .findFirst()
                .filter(frame -> frame.change(holder).isNone()
                        && !run.source
                                .test(frame.step)
                                .map(SourceText.Test::held)
                                .orElse(false)
                        && holder.items(frame.now).indexOf(stale) == 0)
                .map(frame -> Culprit.blaming(
                        frame.step.index(),
                        from(frame) == window.from() ? "culprit.kept" : "culprit.leaving",
                        holder,
                        stale))
                .orElseGet(() -> Culprit.blaming(wrong.step.index(), "culprit.stale", holder, stale));
    }

    /** In a deque of values, the right one is lost in place of its twin if the twin was dropped from the back. */
    private Optional<Culprit> dropped(Structure holder, Predicate<Item> needed) {
        List<CodeFrame> drops = backwards()
                .filter(frame -> frame.change(holder).removed().stream().anyMatch(needed))
                .limit(2)
                .toList();
        if (drops.size() == 2
                && !holder.holdsIndices()
                && run.source.worksAtFront(drops.get(0).line())) {
            CodeFrame earlier = drops.get(1);
            int focus = run.walk.focus(earlier.step, earlier.now);
            if (!run.source.worksAtFront(earlier.line())
                    && focus >= 0
                    && run.walk.values().get(focus).agreesWith(expected)) {
                return Optional.of(Culprit.at(earlier.step.index(), "culprit.twin", expected.text()));
            }
        }
        return drops.stream()
                .findFirst()
                .map(frame -> Culprit.at(frame.step.index(), "culprit.dropped", expected.text()));
    }

    /** Where the variable that is returned took on its final value. */
    private Optional<Culprit> lastAssignment() {
        return wrong.now.scalars().keySet().stream()
                .filter(name -> got.equals(wrong.now.scalars().get(name)) && run.source.mentions(wrong.line(), name))
                .filter(name -> !run.source.line(wrong.line()).contains("["))
                .findFirst()
                .flatMap(name -> backwards()
                        .filter(frame -> !got.equals(frame.before.scalars().get(name)))
                        .findFirst()
                        .filter(frame -> frame.before.scalars().containsKey(name)))
                .map(frame -> Culprit.at(frame.step.index(), "culprit.final", got.text(), expected.text()));
    }

    /** An array whose last place is returned holds the answers for the beginnings of the input, so each can be checked. */
    private Optional<Culprit> firstWrongPlace() {
        ProblemInput.Values input = (ProblemInput.Values) run.recording.input();
        for (Structure row : run.structures()) {
            List<Item> items = row.items(wrong.now);
            if (items.size() != input.valueCount()
                    || !items.get(items.size() - 1).equals(Item.of(got))) {
                continue;
            }
            for (int at = 0; at < items.size(); at++) {
                int place = at;
                Datum right = run.recording
                        .problem()
                        .expected(new ProblemInput.Values(input.values().subList(0, at + 1), input.k()))
                        .get(0);
                if (!items.get(at).equals(Item.of(right))) {
                    return backwards()
                            .filter(frame -> place > 0
                                    && frame.change(row).at() == place
                                    && frame.change(row).added().size() == 1)
                            .findFirst()
                            .map(frame -> Culprit.at(
                                    frame.step.index(), "culprit.place", Integer.toString(place), right.text()));
                }
            }
        }
        return Optional.empty();
    }

    private Stream<CodeFrame> backwards() {
        int last = wrong.step.index();
        return IntStream.rangeClosed(0, Math.min(last, MOST_STEPS_BACK))
                .mapToObj(back -> run.frame(Position.after(last - back + 1)));
    }

    private boolean standsFor(Structure holder, Item item, Datum value) {
        List<Datum> values = run.walk.values();
        int place = run.walk.placeOf(holder, item);
        return place >= 0
                ? place < values.size() && values.get(place).agreesWith(value)
                : !holder.holdsIndices() && item.parts().equals(List.of(value));
    }

    private boolean isWithin(Reach window, Structure holder, Item item, Datum value) {
        int place = run.walk.placeOf(holder, item);
        return place >= 0
                ? window.contains(place)
                : run.walk.values().subList(window.from(), window.to()).contains(value);
    }

    private static int from(CodeFrame frame) {
        Reach window = frame.window();
        return window == null ? -1 : window.from();
    }
}
