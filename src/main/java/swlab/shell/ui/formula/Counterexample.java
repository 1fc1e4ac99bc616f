package swlab.shell.ui.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.exact.Accuracy;
import swlab.engine.formula.Finding;
import swlab.engine.formula.Finding.Verdict;
import swlab.engine.formula.FormulaAggregation;
import swlab.engine.formula.Law;
import swlab.engine.input.Token;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playback;
import swlab.engine.scenario.Command;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;

/**
 * Turns a finding into a scenario whose last operation shows it. An algorithm that relies on the law runs beside
 * recompute.
 */
final class Counterexample {
    private static final Messages TEXT = Messages.of(Counterexample.class);
    private static final String JUDGE = "recompute";

    /** This value is pushed only to be popped, because it takes a pop to make the stacks flip. */
    private static final double PAD = 9;

    private static final List<Double> NEIGHBOURS = List.of(1.0, 2.0, 3.0, 0.0, -1.0);

    private Counterexample() {}

    /** The settings supply the formulas and the number type. */
    static Scenario scenario(Scenario settings, Finding finding) {
        Scenario blank = Scenario.EMPTY
                .withAggregation(FormulaAggregation.ID)
                .withFormulas(settings.formulas())
                .withNumbers(settings.numbers())
                .withTitle(finding.evidence());
        LabAggregation<?> op = blank.createAggregation();
        return AlgorithmCatalogue.all().stream()
                .filter(algorithm -> relyingOn(finding.law()).contains(algorithm.id()) && algorithm.refusal(op) == null)
                .flatMap(algorithm -> scripts(finding)
                        .map(script -> blank.withAlgorithms(List.of(algorithm.id(), JUDGE))
                                .withCommands(script))
                        .filter(scenario -> shows(scenario, finding.verdict()))
                        .limit(1))
                .findFirst()
                .map(scenario -> scenario.withTitle(TEXT.get(
                        "example." + finding.verdict().name().toLowerCase(Locale.ROOT),
                        finding.law().title())))
                .orElseGet(() -> blank.withAlgorithms(List.of(JUDGE)).withCommands(plainly(finding)));
    }

    private static List<String> relyingOn(Law law) {
        return switch (law) {
            case IDENTITY -> List.of("two-stack", "deque");
            case ASSOCIATIVITY -> List.of("two-stack");
            case COMMUTATIVITY -> List.of("deque-fifo");
            case SELECTIVITY -> List.of("deque");
            case INVERSE -> List.of("running");
        };
    }

    /**
     * Just pushes the values. This is for when no lanes disagree, because all are wrong alike or none relies on the
     * law.
     */
    private static List<Command> plainly(Finding finding) {
        if (finding.law() != Law.COMMUTATIVITY) {
            return script(finding.values(), 0, List.of());
        }
        return script(
                finding.values(),
                finding.values().size(),
                join(finding.operands().get(1), finding.operands().get(0)));
    }

    /** Tries the values alone, and then with one more beside them. A fault in a hidden field may show only then. */
    private static Stream<List<Command>> scripts(Finding finding) {
        List<Double> values = finding.values();
        Stream<List<Double>> widened =
                NEIGHBOURS.stream().map(List::of).flatMap(one -> Stream.of(join(values, one), join(one, values)));
        return Stream.concat(Stream.of(values), widened)
                .flatMap(run ->
                        finding.law() == Law.ASSOCIATIVITY ? flipped(run) : Stream.concat(drained(run), flipped(run)));
    }

    /** The flip groups the older values from the right, where recompute groups them from the left. */
    private static Stream<List<Command>> flipped(List<Double> values) {
        return IntStream.iterate(values.size(), older -> older > 0, older -> older - 1)
                .mapToObj(older ->
                        script(join(List.of(PAD), values.subList(0, older)), 1, values.subList(older, values.size())));
    }

    private static Stream<List<Command>> drained(List<Double> values) {
        return IntStream.rangeClosed(0, values.size()).mapToObj(pops -> script(values, pops, List.of()));
    }

    private static List<Command> script(List<Double> first, int pops, List<Double> later) {
        List<Command> script = new ArrayList<>(List.of(push(first)));
        if (pops > 0) {
            script.add(new Command.Pop(pops, 0));
        }
        if (!later.isEmpty()) {
            script.add(push(later));
        }
        return script;
    }

    private static Command push(List<Double> values) {
        return new Command.Push(
                values.stream().map(value -> Token.of(Digits.of(value))).toList(), 0);
    }

    private static List<Double> join(List<Double> older, List<Double> newer) {
        return Stream.concat(older.stream(), newer.stream()).toList();
    }

    /** A broken law must not be shown by a difference that could be rounding. */
    private static boolean shows(Scenario scenario, Verdict verdict) {
        Playback playback = Playback.open(scenario);
        List<LaneFrame<?>> lanes = playback.frame(playback.end()).lanes();
        Accuracy accuracy = playback.judge(
                playback.operations().count(),
                lanes.get(0).result(),
                lanes.get(1).result());
        return verdict == Verdict.ROUNDING ? !accuracy.isExact() : accuracy.isWrong();
    }
}
