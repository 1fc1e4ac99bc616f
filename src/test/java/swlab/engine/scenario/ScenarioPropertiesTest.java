package swlab.engine.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static swlab.engine.scenario.ScenarioReaderTest.run;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import swlab.engine.formula.Template;
import swlab.engine.input.InputShape;
import swlab.engine.input.Token;
import swlab.engine.input.WindowSize;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

class ScenarioPropertiesTest {
    private static final List<String> ODD_TEXTS = List.of(
            "",
            "plain",
            "C# notes",
            "# first",
            "say \"hi\"",
            "a\\b",
            "= sign",
            ": colon",
            "it's",
            "'tis",
            "„Größe“",
            "1..3",
            "5@2",
            "0,1",
            "日本",
            "12\" disc # 2");

    /** A scenario that runs, using every kind of line and window. */
    private static Scenario any(Random random) {
        boolean words = random.nextInt(3) == 0;
        List<WindowSize> windows = List.of(
                new WindowSize.Manual(),
                new WindowSize.Count(1 + random.nextInt(6)),
                new WindowSize.Time(500_000_000L * (1 + random.nextInt(12))));
        Scenario scenario = Scenario.EMPTY
                .withTitle(pick(random, ODD_TEXTS))
                .withAlgorithms(pick(random, List.of(List.of("recompute"), List.of("two-stack", "recompute"))))
                .withAggregation(words ? "concat" : pick(random, List.of("sum", "quantile 0.25", "custom")))
                .withFormulas(pick(random, List.of(Template.values())).formulas())
                .withNumbers(pick(random, List.of(NumberType.DOUBLE, NumberType.FLOAT)))
                .withWindow(pick(random, windows))
                .withBookmarks(Map.of(random.nextInt(9), pick(random, ODD_TEXTS)));
        for (int line = 0; line < 8; line++) {
            scenario = scenario.then(command(random, words, 1_000 * line));
        }
        return Edits.withoutSurplusPops(scenario);
    }

    private static Command command(Random random, boolean words, int second) {
        return switch (random.nextInt(7)) {
            case 0 -> new Command.Pop(pick(random, List.of(1, 2, 5, Command.Pop.ALL)), 0);
            case 1 ->
                new Command.Generate(
                        pick(random, List.of(InputShape.values())), 1 + random.nextInt(30), random.nextInt(), 0);
            case 2 -> new Command.Comment(pick(random, ODD_TEXTS), 0);
            case 3 ->
                new Command.Push(
                        List.of(new Token(random.nextInt(9) + ".." + (random.nextInt(9) - 4), false, second + "s")), 0);
            default ->
                new Command.Push(
                        Stream.generate(() -> Token.of(
                                        words
                                                ? new Value.Word(pick(random, ODD_TEXTS))
                                                : new Value.Real(random.nextGaussian() * 1e3)))
                                .limit(1 + random.nextInt(25))
                                .toList(),
                        0);
        };
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    @Property(tries = 300, seed = "1")
    void whatIsWrittenReadsBackTheSame(@ForAll long seed) {
        Scenario scenario = any(new Random(seed));
        String text = ScenarioWriter.write(scenario);
        Scenario back = ScenarioReader.read(text, "f.swl");
        assertThat(text).startsWith("swlab 1\n");
        assertThat(back.withCommands(List.of()).withOrigin(Origin.NONE)).isEqualTo(scenario.withCommands(List.of()));
        assertThat(run(back)).isEqualTo(run(scenario));
        assertThat(ScenarioWriter.write(back)).isEqualTo(text);
    }

    @Property(tries = 40, seed = "2")
    void truncatingKeepsExactlyTheOperationsDone(@ForAll long seed) {
        Scenario scenario = any(new Random(seed));
        Operations operations = Operations.of(scenario);
        List<String> all = run(scenario);
        for (int done = 0; done <= all.size(); done++) {
            assertThat(run(Edits.truncate(scenario, operations, done))).isEqualTo(all.subList(0, done));
        }
    }

    @Test
    void aGeneratedStreamThatIsCutTwiceKeepsItsValuesAndIsSavedWhole() {
        for (InputShape shape : InputShape.values()) {
            Scenario whole = ScenarioReaderTest.read("generate " + shape.id() + " 500 seed 3");
            Scenario once = Edits.truncate(whole, Operations.of(whole), 300);
            Scenario twice = Edits.truncate(once, Operations.of(once), 45);
            assertThat(run(twice)).isEqualTo(run(whole).subList(0, 45));
            assertThat(run(ScenarioReader.read(ScenarioWriter.write(twice), "")))
                    .isEqualTo(run(twice));
        }
    }

    @Test
    void truncatingDropsLaterBookmarks() {
        Scenario scenario = ScenarioReaderTest.read("push 1..9//bookmark 3 here//bookmark 4 gone");
        assertThat(Edits.truncate(scenario, Operations.of(scenario), 3).bookmarks())
                .isEqualTo(Map.of(3, "here"));
    }

    @Test
    void aSmallerWindowLosesOnlyThePopsThatFindItEmpty() {
        Scenario smaller =
                ScenarioReaderTest.read("push 1..4//pop x3//pop//push 5//pop").withWindow(new WindowSize.Count(2));
        assertThat(String.join(" ", run(Edits.withoutSurplusPops(smaller)))).isEqualTo("+1 +2 -1 +3 -2 +4 -3 -4 +5 -5");
    }

    @Property(tries = 200, seed = "3")
    void aTimeWindowHoldsWhatIsYoungerThanItsLength(@ForAll long seed) {
        Random random = new Random(seed);
        int length = 1 + random.nextInt(20);
        int[] times = random.ints(30, 0, 100).sorted().toArray();
        String values = IntStream.of(times).mapToObj(time -> "1@" + time + "ms").collect(Collectors.joining(" "));
        Operations operations = Operations.of(ScenarioReaderTest.read("window " + length + "ms//push " + values));
        for (int arrival = 0; arrival < times.length; arrival++) {
            int now = times[arrival];
            assertThat(operations.window(operations.pushOf(arrival)))
                    .extracting(Element::arrival)
                    .isEqualTo(IntStream.rangeClosed(0, arrival)
                            .filter(i -> times[i] > now - length)
                            .boxed()
                            .toList());
            assertThat(operations.time(arrival)).isEqualTo(now * 1_000_000L);
        }
    }

    @Property(tries = 100, seed = "4")
    void theIndexesAgreeWithAQueue(@ForAll long seed) {
        Operations operations = Operations.of(any(new Random(seed)));
        Deque<Element> queue = new ArrayDeque<>();
        int largest = 0;
        int row = 1;
        for (int number = 1; number <= operations.count(); number++) {
            Operation operation = operations.get(number);
            if (operation.isPush()) {
                queue.add(operation.element());
                assertThat(operations.pushOf(operation.element().arrival())).isEqualTo(number);
            } else {
                assertThat(queue.remove()).isEqualTo(operation.element());
                assertThat(operations.popOf(operation.element().arrival())).isEqualTo(number);
            }
            largest = Math.max(largest, queue.size());
            assertThat(operations.window(number)).isEqualTo(List.copyOf(queue));
            assertThat(operations.rowOf(number)).isEqualTo(row);
            row += operation.automatic() ? 0 : 1;
        }
        assertThat(operations.largestWindow()).isEqualTo(largest);
        assertThat(operations.rowCount()).isEqualTo(row);
    }
}
