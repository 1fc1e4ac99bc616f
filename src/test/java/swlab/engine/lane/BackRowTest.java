package swlab.engine.lane;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.picture.Picture;
import swlab.engine.picture.PictureAssert;
import swlab.engine.picture.Shape;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;
import swlab.engine.playback.stage.Stage;

/** Any lanes on the stage that Present has on a screen of 1024×768, with and without the code beside it. */
@Tag("slow")
class BackRowTest {
    private static final List<Integer> WIDTHS = List.of(1024, 604);
    private static final int HEIGHT = 671;

    static List<String> ids() {
        return Runs.ids();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "two-stack daba-lite recompute",
                "two-stack-lite flat-tree running",
                "running running-kahan running-neumaier",
                "two-stack two-stack-lite daba-lite flat-tree recompute running",
                "deque two-stack rescan\naggregation max",
                "deque-fifo daba-lite\naggregation min"
            })
    void severalLanesHaveNoTextUnderTwentyPixels(String lanes) {
        for (int window : List.of(3, 4, 8, 12)) {
            String script = "algorithms %s\nwindow %d\ngenerate random %d seed 3".formatted(lanes, window, window + 6);
            assertThat(small(script, text -> true)).as(script).isEmpty();
        }
    }

    /** A cell too narrow for even two digits of a long aggregate may shrink them. The combine then shows them large. */
    @ParameterizedTest
    @MethodSource("ids")
    void withAnyAggregationTheStreamTheCombineTheResultsAndAllWordsAreThatLarge(String id) {
        Random random = new Random(id.hashCode());
        for (int window : List.of(3, 4, 4, 6, 8)) {
            String script = Runs.settings(random, AlgorithmCatalogue.find(id))
                    + "window %d\npush 3 1 4 15 9 2 6 5 35 8 9 7".formatted(window);
            assertThat(
                            small(
                                    script,
                                    text -> !text.key()
                                            .matches(
                                                    ".*:(slot|popped|covers|cum|node|value|back|mid|agg|path|eval)[^/]*/.*(label|field.|state)")))
                    .as(script)
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            two-stack daba-lite                             | sum | 1..10 | F = front;L = next;R = mid;A = last;B = back;E = end
            daba-lite two-stack flat-tree recompute running | sum | 1..10 | F = front;L = next;R = mid;A = last;B = back;E = end
            deque two-stack rescan deque-fifo               | max | 9..1  | i=5;i=6;i=7;i=8
            running two-stack                               | sum | 110.25 110.32 110.21 110.47 109.91 110.36 | 110.21;110.36
            """)
    void markersIndicesAndTheStreamsDigitsAreNotLeftOut(String lanes, String aggregation, String values, String texts) {
        Playback run =
                Runs.open("algorithms %s\naggregation %s\nwindow 4\npush %s".formatted(lanes, aggregation, values));
        for (int width : WIDTHS) {
            Picture picture = Stage.draw(
                    run.frame(run.end()), ViewOptions.DEFAULT.withLarge(true).withCost(true), width, HEIGHT);
            assertThat(picture.texts().stream().map(Shape.Text::text).collect(Collectors.joining("\n")))
                    .contains(texts.split(";", -1))
                    .doesNotContain("≈110");
        }
    }

    private static Set<String> small(String script, Predicate<Shape.Text> matters) {
        Playback run = Runs.open(script);
        Set<String> small = new TreeSet<>();
        for (Position at : Runs.positions(run)) {
            for (int width : WIDTHS) {
                Picture picture = Stage.draw(run.frame(at), ViewOptions.DEFAULT.withLarge(true), width, HEIGHT);
                PictureAssert.assertTidy(picture, script + " at " + at);
                picture.texts().stream()
                        .filter(text -> text.pen().size() < 20 && matters.test(text))
                        .forEach(text -> small.add("%s at %.1f px in %d"
                                .formatted(
                                        text.key().replaceAll("\\d+", "#"),
                                        text.pen().size(),
                                        width)));
            }
        }
        return small;
    }
}
