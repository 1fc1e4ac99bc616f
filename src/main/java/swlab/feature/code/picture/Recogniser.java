package swlab.feature.code.picture;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import swlab.feature.code.picture.Structure.Form;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.ProblemInput;
import swlab.feature.code.recording.HeapObject.Kind;

/**
 * Guesses what a solution's variables are, from its text and from what it does with a probe: an input whose values all
 * differ, and are too large to be mistaken for indices.
 */
final class Recogniser {
    static final List<Integer> PROBE =
            List.of(1500, 1300, 1100, 1200, 1800, 1700, 1400, 1350, 1250, 1150, 1900, 1050, 1600, 1950);

    /** A plus pushes the next value, and a minus pops. */
    private static final String PROBE_CALLS = "++++-+--+++----+++-++--+-";

    private static final Pattern POINTER = Pattern.compile("(?i)[ijlr]|left|right|lo|hi|start|end|idx|index|pos");
    private static final int MOST_POINTERS = 3;

    private final Problem problem;
    private final Usage usage;
    private final SourceText source;
    private final boolean probed;

    /** Unless the usage comes from a probe, small numbers prove nothing. */
    Recogniser(Problem problem, Usage usage, SourceText source, boolean probed) {
        this.problem = problem;
        this.usage = usage;
        this.source = source;
        this.probed = probed;
    }

    static ProblemInput probe(Problem problem) {
        if (!problem.form().isClass()) {
            int parameter = switch (problem.parameter()) {
                case "limit" -> 450;
                case "target" -> 4000;
                default -> 4;
            };
            return new ProblemInput.Values(PROBE, parameter);
        }
        List<ProblemInput.Call> calls = new ArrayList<>();
        int pushed = 0;
        for (int at = 0; at < PROBE_CALLS.length(); at++) {
            calls.add(
                    PROBE_CALLS.charAt(at) == '+'
                            ? ProblemInput.Call.push(PROBE.get(pushed++))
                            : ProblemInput.Call.POP);
        }
        return ProblemInput.Calls.evalAfterEach(calls);
    }

    /** A variable that only points into another's chain of nodes is not a structure of its own. */
    List<Structure> structures(String inputName) {
        return usage.collections.entrySet().stream()
                .filter(each -> each.getValue().borrowed <= 0)
                .map(each -> recognise(each.getKey(), each.getValue(), inputName))
                .toList();
    }

    /** The variables that walk along the input. */
    List<String> pointers(String inputName, List<Structure> structures) {
        return usage.counters.entrySet().stream()
                .filter(each -> each.getValue().most() > each.getValue().least()
                        || POINTER.matcher(each.getKey()).matches())
                .filter(each -> each.getValue().most() <= 2 * PROBE.size() || !probed)
                .map(each -> each.getKey())
                .filter(name -> POINTER.matcher(name).matches()
                        || (probed && source.subscripts(inputName).contains(name))
                        || source.has("for NAME, *\\w+ in enumerate", name))
                .filter(name -> structures.stream()
                        .map(structure -> structure.traits().cursors())
                        .noneMatch(cursors -> cursors != null && cursors.includes(name)))
                .limit(MOST_POINTERS)
                .toList();
    }

    private Structure recognise(String name, Usage.Habits habits, String inputName) {
        boolean walkedAlong = !inputName.isEmpty()
                && source.subscripts(name).stream()
                        .anyMatch(each -> source.isLoopVariable(each)
                                || (usage.counters.containsKey(each)
                                        && source.subscripts(inputName).contains(each)
                                        && POINTER.matcher(each).matches()));
        Optional<Cursors> cursors = (habits.kind == Kind.ARRAY || habits.kind == Kind.LIST) && !walkedAlong
                ? Cursors.of(name, habits.grows, usage.counters, source)
                : Optional.empty();
        Form form = cursors.map(found -> found.head() == null ? Form.STACK : Form.DEQUE)
                .orElseGet(() -> form(name, habits));
        BitSet indexParts = (BitSet) habits.highIndex.clone();
        indexParts.andNot(habits.noIndex);
        Optional<String> lookup = source.lookedUpIn(name);
        boolean indices = probed && !indexParts.isEmpty();
        // A run that ends early shows no high index, but a subscript gives it away.
        indices |= lookup.isPresent() && !habits.noIndex.get(0) && form != Form.ROW;
        return new Structure(
                name,
                form,
                indices,
                new Structure.Traits(
                        (habits.atFront && !habits.atBack)
                                || (habits.kind == Kind.DEQUE && source.has("NAME\\.push\\(", name)),
                        Math.max(0, indexParts.nextSetBit(0)),
                        lookup.orElse(""),
                        cursors.orElse(null),
                        habits.kind == Kind.MAP || habits.kind == Kind.SET,
                        habits.takesPushes));
    }

    private Form form(String name, Usage.Habits habits) {
        if (habits.kind == Kind.HEAP || source.has("heap(push|ify)\\(\\s*(self\\.)?NAME", name)) {
            return Form.HEAP;
        }
        boolean linear = habits.kind == Kind.DEQUE || habits.kind == Kind.OBJECT;
        if (!linear && (habits.kind != Kind.LIST || habits.elsewhere || !habits.shrinks)) {
            return habits.kind == Kind.LIST && !habits.elsewhere && source.has("NAME\\.push\\(", name)
                    ? Form.STACK
                    : Form.ROW;
        }
        if (habits.elsewhere) {
            // A chain that starts with a guard node loses its front just behind that.
            return Form.DEQUE;
        }
        if (habits.atFront) {
            return habits.atBack ? Form.DEQUE : Form.STACK;
        }
        if (habits.kind == Kind.DEQUE && !habits.atBack && source.has("NAME\\.push\\(", name)) {
            return Form.STACK;
        }
        // A deque that a faulty solution never takes from the front of is still read there.
        boolean readsFront = source.has("NAME(\\[0]|\\.(\\w+First|popleft|get\\(0|pop\\(0))", name)
                || (habits.kind == Kind.DEQUE && source.has("NAME\\.(peek|poll|element)\\(", name));
        return readsFront && problem.form() != Problem.Form.STACK ? Form.DEQUE : Form.STACK;
    }
}
