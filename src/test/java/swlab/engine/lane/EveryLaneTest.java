package swlab.engine.lane;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.picture.Picture;
import swlab.engine.picture.PictureAssert;
import swlab.engine.playback.Costs;
import swlab.engine.playback.Frame;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;
import swlab.engine.playback.stage.Stage;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** What must hold of every algorithm in the catalogue. A new one is picked up by its registration. */
class EveryLaneTest {
    private static final int[][] STAGES = {{940, 440}, {700, 480}, {1280, 560}, {1024, 640}, {1560, 790}, {620, 340}};

    static List<String> ids() {
        return Runs.ids();
    }

    @AfterEach
    void english() {
        Messages.setLanguage(Locale.ENGLISH);
    }

    @Property(seed = "1", tries = 8)
    void everyValidPairAgreesWithRecompute(@ForAll long seed) {
        String script = Runs.script(new Random(seed), 20, 7);
        for (Algorithm algorithm : AlgorithmCatalogue.all()) {
            for (LabAggregation<?> aggregation : Runs.fitting(algorithm, NumberType.DOUBLE)) {
                Playback playback =
                        Runs.open("algorithms " + algorithm.id() + "\naggregation " + aggregation.id() + "\n" + script);
                Supplier<Optional<Value>> results = playback.runs().get(0).results();
                for (int operation = 1; operation <= playback.operations().count(); operation++) {
                    assertAgrees(
                            results.get().orElse(null),
                            aggregation,
                            playback.operations().window(operation),
                            algorithm.id() + " at " + operation);
                }
            }
        }
    }

    /** Aggregations that divide, multiply or estimate may differ by their rounding; the rest must be equal. */
    private static <A> void assertAgrees(
            Value result, LabAggregation<A> aggregation, List<Element> window, String context) {
        A folded = aggregation.empty();
        for (Element element : window) {
            folded = aggregation.combine(folded, aggregation.unit(element));
        }
        Value expected = aggregation.finalize(folded);
        double slack = switch (aggregation.id()) {
            case "variance", "product" -> 1e-10;
            case "stddev" -> 1e-5;
            default -> aggregation.id().startsWith("approx-quantile") ? 0.5 : 0;
        };
        if (slack == 0 || expected == null) {
            assertThat(result).as(context + " " + aggregation.id()).isEqualTo(expected);
        } else if (!(expected.asDouble() == 0 && Double.isNaN(result.asDouble()))) {
            // A running variance may dip below 0, and then has no square root.
            assertThat(Math.abs(result.asDouble() - expected.asDouble()))
                    .as(context + " " + aggregation.id())
                    .isLessThanOrEqualTo(slack * (1 + Math.abs(expected.asDouble())));
        }
    }

    @ParameterizedTest
    @MethodSource("ids")
    void everyStepHasALineInBothListingsAndACaptionInEveryLanguage(String id) {
        Algorithm algorithm = AlgorithmCatalogue.find(id);
        Listing java = Runs.open("algorithms " + id + "\naggregation " + Runs.usualAggregation(id))
                .runs()
                .get(0)
                .listing(Listing.JAVA);
        assertThat(String.join("\n", java.lines()))
                .doesNotContain("trace.", "Step.", "@")
                .contains("void push(", "void pop()", "eval()");
        Set<String> seen = new HashSet<>();
        for (Locale language : Messages.LANGUAGES) {
            Messages.setLanguage(language);
            assertThat(algorithm.about()).isNotBlank();
            Random random = new Random(3);
            for (LabAggregation<?> aggregation :
                    Runs.fitting(algorithm, NumberType.DOUBLE).stream().limit(4).toList()) {
                Playback playback = Runs.open("algorithms " + id + "\naggregation " + aggregation.id() + "\n"
                        + Runs.script(random, 10, 6) + "pop all\npush 1 1e20 1\npop all");
                Listing pseudocode = playback.runs().get(0).listing(Listing.PSEUDOCODE);
                if (algorithm.languages().contains(Listing.PSEUDOCODE)) {
                    assertThat(String.join("\n", pseudocode.lines())).doesNotContain("{", "}", "@");
                }
                for (Position position :
                        Runs.positions(playback).stream().skip(1).toList()) {
                    LaneFrame<?> lane = playback.frame(position).lanes().get(0);
                    seen.add(lane.stepName());
                    assertThat(java.linesOf(lane.stepName()))
                            .as("Java for " + lane.stepName())
                            .isNotEmpty();
                    assertThat(pseudocode.linesOf(lane.stepName()))
                            .as("pseudocode for " + lane.stepName())
                            .isNotEmpty();
                    assertThat(List.of(lane.caption(), lane.summary(), lane.describe()))
                            .allSatisfy(text -> assertThat(text).endsWith(".").doesNotContain("{"));
                }
            }
        }
        assertThat(seen).containsExactlyInAnyOrderElementsOf(algorithm.steps());
    }

    @ParameterizedTest
    @MethodSource("ids")
    void recordedCostsAreThoseOfTheRealRun(String id) {
        Algorithm algorithm = AlgorithmCatalogue.find(id);
        Random random = new Random(5);
        Playback playback = Runs.open(Runs.settings(random, algorithm) + Runs.script(random, 60, 9));
        Costs costs = playback.runs().get(0).costs();
        long total = 0;
        for (int operation = 1; operation <= playback.operations().count(); operation++) {
            int counted = playback.frame(Position.after(operation))
                    .lanes()
                    .get(0)
                    .step()
                    .event()
                    .work();
            total += counted;
            assertThat(costs.work(operation) + costs.evals().get(operation)).isEqualTo(counted);
            assertThat(costs.totalWork(operation) + costs.evals().total(operation))
                    .isEqualTo(total);
        }
    }

    @Property(seed = "2", tries = 3)
    void seekingEqualsSteppingForwardsAndBackwards(@ForAll long seed) {
        Random random = new Random(seed);
        for (Algorithm algorithm : AlgorithmCatalogue.all()) {
            String text = Runs.settings(random, algorithm) + "window 5\ngenerate random 45 seed " + random.nextInt(99)
                    + "\npop all\n" + Runs.script(random, 1, 4);
            Playback stepped = Runs.open(text);
            List<Position> positions = Runs.positions(stepped);
            List<List<Object>> seen =
                    positions.stream().map(position -> seen(stepped, position)).toList();
            for (int i = positions.size() - 1; i > 0; i--) {
                assertThat(stepped.previous(positions.get(i))).isEqualTo(positions.get(i - 1));
            }
            Playback sought = Runs.open(text);
            for (int jump = 0; jump < 30; jump++) {
                int index = 1 + random.nextInt(positions.size() - 1);
                assertThat(seen(sought, positions.get(index))).isEqualTo(seen.get(index));
                assertThat(seen(sought, sought.previous(positions.get(index)))).isEqualTo(seen.get(index - 1));
            }
        }
    }

    private static List<Object> seen(Playback playback, Position position) {
        Frame frame = playback.frame(position);
        return List.of(
                AggregateFormatter.result(frame.exact()),
                frame.lanes().stream()
                        .map(lane -> Arrays.asList(lane.state(), lane.stepName(), lane.result(), lane.workSoFar()))
                        .toList());
    }

    @Property(seed = "3", tries = 12)
    void noLabelsOverlapAndNothingLeavesThePicture(@ForAll long seed) {
        Random random = new Random(seed);
        for (Algorithm algorithm : AlgorithmCatalogue.all()) {
            String settings = Runs.settings(random, algorithm);
            boolean wholeOnly = settings.contains("gcd") || settings.contains("aggregation or");
            String text = settings
                    + switch (random.nextInt(wholeOnly ? 3 : 5)) {
                        case 0 -> Runs.script(random, 8, 4);
                        case 1 -> "window " + (1 + random.nextInt(40)) + "\ngenerate random 90\npop all";
                        case 2 -> "window 300\ngenerate descending 700\npop all";
                        case 3 ->
                            "window 3\npush 0.1 -0.30000000000000004 1e20 NaN -Infinity 123456789.125 0 0 0 0\npop all";
                        default -> "window 9s\ngenerate prices 30\npush 1@1h";
                    };
            Playback playback = Runs.open(text);
            Messages.setLanguage(Messages.LANGUAGES.get(random.nextInt(2)));
            for (int sample = 0; sample < 25; sample++) {
                int done =
                        sample == 0 ? 0 : random.nextInt(playback.operations().count());
                Position position = new Position(done, sample == 0 ? 0 : random.nextInt(playback.steps(done + 1)));
                ViewOptions options = new ViewOptions(
                        random.nextBoolean(),
                        random.nextInt(4) == 0,
                        true,
                        random.nextInt(9) == 0,
                        random.nextInt(4) == 0,
                        random.nextInt(4) == 0 ? 2 : 1,
                        null,
                        List.of(0));
                int[] size = STAGES[random.nextInt(STAGES.length)];
                Picture picture = Stage.draw(playback.frame(position), options, size[0], size[1]);
                PictureAssert.assertTidy(picture, text + "\n" + position + " " + options + " " + Arrays.toString(size));
                assertThat(picture.shapes().size()).as(text).isLessThan(700);
            }
        }
        Messages.setLanguage(Locale.ENGLISH);
    }
}
