package swlab.engine.playback.stage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Picture;
import swlab.engine.picture.PictureAssert;
import swlab.engine.picture.Shape;
import swlab.engine.playback.Frame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;
import swlab.engine.playback.floats.Gallery;
import swlab.engine.scenario.StageContent;

/** Charts on the stage can be read from the back row, and grow with the text. */
class ChartTextSizeTest {
    private static final List<String> LANES =
            List.of("two-stack", "running two-stack", "running-neumaier two-stack two-stack-lite");

    /** The sizes are those of the stage in Present at 1024×768: alone and beside the code, and a narrower one. */
    @ParameterizedTest
    @CsvSource({"1024, 671", "724, 671", "634, 660"})
    void aProjectorGetsNoTextUnderTwentyPixelsAndNoneIsCut(int width, int height) {
        Set<String> faults = new TreeSet<>();
        for (String lanes : LANES) {
            for (String values : List.of(
                    "window 3\npush 3 1 4 1e20 5 9 2 6 5 3",
                    "window 3\npush 0.1 0.3 0.9 0 0 0",
                    "window 2\npush 1 NaN 2 1e308 1e308 4 5",
                    "window 50\ngenerate prices 600")) {
                check("algorithms " + lanes + "\n" + values, width, height, faults);
            }
        }
        check(
                "algorithms deque deque-fifo two-stack\naggregation max\nwindow 4\npush 3 1 4 1 5 9 2 6",
                width,
                height,
                faults);
        assertThat(faults).isEmpty();
    }

    private static void check(String script, int width, int height, Set<String> faults) {
        Playback run = Runs.open(script);
        int count = run.operations().count();
        for (StageContent content : StageContent.values()) {
            for (int done = count; done >= 0 && content != StageContent.LANES; done -= 1 + count / 20) {
                ViewOptions options = ViewOptions.DEFAULT.withLarge(true).withStage(content);
                Picture picture = Stage.draw(run.frame(Position.after(done)), options, width, height);
                PictureAssert.assertTidy(picture, content + " of " + script);
                picture.texts().stream()
                        .filter(text -> text.pen().size() < 19.99 || text.text().matches(".*[a-z ]…"))
                        .forEach(text ->
                                faults.add(content + " " + text.key().replaceAll("[\\d.]+", "#") + " of " + script));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"two-stack, 634", "two-stack deque deque-fifo, 634", "two-stack deque deque-fifo, 1024"})
    void theCoinChartNamesItsAxes(String lanes, int width) {
        Playback run = Runs.open("algorithms " + lanes + "\naggregation max\nwindow 4\npush 1..9");
        ViewOptions options = ViewOptions.DEFAULT.withLarge(true).withStage(StageContent.COINS);
        assertThat(Stage.draw(run.frame(run.end()), options, width, 660).texts())
                .extracting(Shape.Text::text)
                .contains("Two stacks: coins saved", "operation");
    }

    /** The sizes are those of the stage in windows of 1022×741 and 1278×693, whose bars grow with the text. */
    @ParameterizedTest
    @CsvSource({"1022, 441, 420", "1278, 393, 372"})
    void at200PercentEveryNumberOfTheDriftGrows(int width, int usualHeight, int height) {
        Playback run = Playback.open(Gallery.SPIKE.scenario());
        for (int done = 1; done <= run.operations().count(); done++) {
            Frame frame = run.frame(Position.after(done));
            Map<String, Double> usual = numbers(Stage.draw(frame, ViewOptions.DEFAULT, width, usualHeight));
            Map<String, Double> large = numbers(Stage.draw(frame, ViewOptions.DEFAULT.withTextScale(2), width, height));
            large.keySet().retainAll(usual.keySet());
            usual.keySet().retainAll(large.keySet());
            assertThat(large)
                    .allSatisfy((key, size) -> assertThat(size).as(key).isGreaterThanOrEqualTo(usual.get(key)));
            assertThat(mean(large) / mean(usual)).as("after " + done).isGreaterThan(1.4);
        }
    }

    private static Map<String, Double> numbers(Picture picture) {
        return picture.texts().stream()
                .filter(text -> text.text().matches("-?[\\de]+"))
                .collect(Collectors.toMap(Shape.Text::key, text -> text.pen().size()));
    }

    private static double mean(Map<String, Double> sizes) {
        return sizes.values().stream().mapToDouble(size -> size).average().orElseThrow();
    }
}
