package swlab.feature.code.picture;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import swlab.engine.text.Cancellation;
import swlab.feature.code.recording.Recording;

/** How much room each variable needs over a whole run, so that the layout can hold still. A long run is sampled. */
final class Extents {
    private static final int EVERY_STEP_UP_TO = 4000;
    private static final int MOST_ITEMS = 1_000_000;
    private static final int SAMPLES = 150;

    /** For every variable in the order of appearance, the length of its longest value or item. */
    private final Map<String, Integer> widths = new LinkedHashMap<>();

    private final Map<String, Integer> capacities = new HashMap<>();
    private final Map<String, NavigableMap<Integer, Integer>> frontShifts = new HashMap<>();

    Extents(Recording recording, ScopeReader reader, List<Structure> structures, SourceText source) {
        Scope before = Scope.EMPTY;
        int items = 0;
        for (int at = 0; at < recording.size(); ) {
            Cancellation.check();
            Scope now = reader.read(recording.step(at), CodeRun.inputAndOutput(recording));
            now.scalars()
                    .forEach((name, value) -> widths.merge(name, value.text().length(), Math::max));
            now.collections().forEach((name, contents) -> {
                // One that the probe never met is written out as text.
                boolean known = structures.stream().anyMatch(each -> each.name().equals(name));
                widths.merge(
                        name, known ? 1 : CodeFrame.listed(contents.items()).length(), Math::max);
            });
            boolean everyStep = at < EVERY_STEP_UP_TO && items < MOST_ITEMS;
            for (Structure structure : structures) {
                List<Item> held = structure.items(now);
                items += now.items(structure.name()).size();
                capacities.merge(structure.name(), held.size(), Math::max);
                held.forEach(item -> widths.merge(structure.name(), item.text().length(), Math::max));
                if (everyStep && structure.form() == Structure.Form.DEQUE) {
                    boolean front = source.worksAtFront(recording.step(at).line());
                    shift(structure.name(), at, Splice.between(structure.items(before), held, front), front);
                }
            }
            before = now;
            at += everyStep ? 1 : 1 + recording.size() / SAMPLES;
        }
    }

    List<String> names() {
        return List.copyOf(widths.keySet());
    }

    /** In characters. */
    int width(String name) {
        return widths.getOrDefault(name, 1);
    }

    int capacity(String name) {
        return capacities.getOrDefault(name, 0);
    }

    /** How many items have left the front of a deque. Added to an item's place, it gives a number that the item keeps. */
    int frontShift(String name, int step) {
        Map.Entry<Integer, Integer> latest = requireNonNullElse(frontShifts.get(name), new TreeMap<Integer, Integer>())
                .floorEntry(step);
        return latest == null ? 0 : latest.getValue();
    }

    private void shift(String name, int step, Splice change, boolean front) {
        if (!change.isNone() && change.atFront() && (front || !change.atBack())) {
            int shift = frontShift(name, step)
                    + change.removed().size()
                    - change.added().size();
            frontShifts.computeIfAbsent(name, unused -> new TreeMap<>()).put(step, shift);
        }
    }
}
