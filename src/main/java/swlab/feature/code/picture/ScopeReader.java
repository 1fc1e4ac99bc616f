package swlab.feature.code.picture;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.recording.HeapObject;
import swlab.feature.code.recording.HeapObject.Kind;
import swlab.feature.code.recording.RecordedStep;
import swlab.feature.code.recording.Recording;

/** Turns the frames and objects of a step into a flat {@link Scope}. An object with several names gets the first. */
final class ScopeReader {
    private static final Set<String> SELF = Set.of("this", "self");
    private static final int DEEPEST = 3;
    private static final int MOST_PARTS = 8;
    private static final int SAMPLES = 60;

    /** For each class of linked nodes, the field to follow. */
    private final Map<String, String> links = new HashMap<>();

    /** Learns from the recordings which classes are linked nodes, as a lone node does not show it. */
    ScopeReader(List<Recording> recordings) {
        for (Recording recording : recordings) {
            for (int at = 0; at < recording.size(); at += 1 + recording.size() / SAMPLES) {
                RecordedStep step = recording.step(at);
                step.globals().values().forEach(value -> findLinks(step, value, 0));
                step.stack().stream()
                        .limit(1)
                        .forEach(frame -> frame.variables().values().forEach(value -> findLinks(step, value, 0)));
            }
        }
    }

    /** Leaves out the objects with these ids. */
    Scope read(RecordedStep step, Set<Integer> without) {
        Reading reading = new Reading(step, new HashSet<>(without));
        List<RecordedStep.Activation> stack = step.stack();
        step.globals().forEach((name, value) -> reading.add(name, value, false, 0));
        for (RecordedStep.Activation frame : stack.subList(0, Math.min(1, stack.size()))) {
            frame.variables().forEach((name, value) -> {
                if (SELF.contains(name) && value instanceof Datum.Ref self && reading.seen.add(self.id())) {
                    step.object(self.id()).fields().forEach((field, held) -> reading.add(field, held, false, 0));
                }
            });
        }
        Set<String> fields = Set.copyOf(reading.scope.scalars().keySet());
        for (int depth = 0; depth < stack.size(); depth++) {
            // In a deep recursion only the outermost and the running function are of interest.
            if (depth < DEEPEST || depth == stack.size() - 1) {
                boolean passing = depth > 0 || step.call() >= 0;
                stack.get(depth).variables().forEach((name, value) -> {
                    if (!SELF.contains(name) && !fields.contains(name)) {
                        reading.add(name, value, passing, 0);
                    }
                });
            }
        }
        return reading.scope;
    }

    /** A value as the user reads it, whatever it is. */
    String text(RecordedStep step, Datum value) {
        return item(step, value, 0).text();
    }

    private void findLinks(RecordedStep step, Datum value, int depth) {
        if (depth > DEEPEST || !(value instanceof Datum.Ref ref)) {
            return;
        }
        HeapObject object = step.object(ref.id());
        if (object.kind() == Kind.OBJECT) {
            object.fields().forEach((field, held) -> {
                if (held instanceof Datum.Ref other
                        && step.object(other.id()).type().equals(object.type())) {
                    links.merge(object.type(), field, (known, found) -> found.equals("next") ? found : known);
                }
                findLinks(step, held, depth + 1);
            });
        }
    }

    private Item item(RecordedStep step, Datum value, int depth) {
        if (!(value instanceof Datum.Ref ref)) {
            return Item.of(value);
        }
        HeapObject object = step.object(ref.id());
        List<Datum> held = object.kind() != Kind.OBJECT
                ? object.items()
                : object.fields().values().stream()
                        .filter(field -> !links.containsKey(object.type()) || !isLink(field))
                        .toList();
        List<Datum> parts = held.stream()
                .limit(depth < DEEPEST ? MOST_PARTS : 0)
                .map(part -> part instanceof Datum.Ref
                        ? new Datum.Word(item(step, part, depth + 1).text())
                        : part)
                .toList();
        String inner = parts.stream().map(Datum::text).collect(Collectors.joining(", "))
                + (parts.size() < held.size() ? " …" : "");
        boolean round = object.kind() == Kind.OBJECT || object.kind() == Kind.TUPLE;
        return new Item(parts, !round ? "[" + inner + "]" : held.size() == 1 ? inner : "(" + inner + ")");
    }

    private static boolean isLink(Datum field) {
        return field instanceof Datum.Ref || (field instanceof Datum.Word word && word.isNull());
    }

    private final class Reading {
        private final RecordedStep step;
        private final Set<Integer> seen;
        private final Scope scope = new Scope(new LinkedHashMap<>(), new LinkedHashMap<>());

        Reading(RecordedStep step, Set<Integer> seen) {
            this.step = step;
            this.seen = seen;
        }

        /** A passing variable lives for one call only, so a node in it is just a value and not the head of a chain. */
        void add(String name, Datum value, boolean passing, int depth) {
            if (!(value instanceof Datum.Ref ref)) {
                scope.scalars().put(name, value);
                return;
            }
            if (seen.contains(ref.id())) {
                return;
            }
            HeapObject object = step.object(ref.id());
            boolean node = links.containsKey(object.type());
            boolean record = object.kind() == Kind.OBJECT
                    && object.fields().values().stream().noneMatch(ScopeReader::isLink);
            if (node && !passing) {
                scope.collections().put(name, new Scope.Contents(0, Kind.OBJECT, chain(object)));
            } else if (node || object.kind() == Kind.TUPLE || (record && passing) || depth == DEEPEST) {
                scope.scalars().put(name, new Datum.Word(text(step, value)));
            } else if (object.kind() == Kind.OBJECT) {
                seen.add(ref.id());
                object.fields().forEach((field, held) -> add(name + "." + field, held, passing, depth + 1));
            } else {
                seen.add(ref.id());
                scope.collections().putIfAbsent(name, new Scope.Contents(ref.id(), object.kind(), items(object)));
            }
        }

        private List<Item> items(HeapObject object) {
            if (object.kind() != Kind.MAP) {
                return object.items().stream().map(each -> item(step, each, 0)).toList();
            }
            return object.entries().stream()
                    .map(entry -> {
                        String key = text(step, entry.getKey());
                        String value = text(step, entry.getValue());
                        return new Item(List.of(new Datum.Word(key), new Datum.Word(value)), key + ": " + value);
                    })
                    .toList();
        }

        private List<Item> chain(HeapObject first) {
            List<Item> items = new ArrayList<>();
            Set<Integer> visited = new HashSet<>();
            Datum next = new Datum.Ref(first.id());
            while (next instanceof Datum.Ref node && visited.add(node.id())) {
                items.add(item(step, node, 0));
                next = step.object(node.id()).fields().get(links.get(first.type()));
            }
            return items;
        }
    }
}
