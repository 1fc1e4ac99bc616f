package swlab.engine.lane;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import swlab.engine.picture.Look;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Shape;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;
import swlab.engine.playback.stage.Stage;

/** What keeps the deque's picture from being misread. */
class DequePictureTest {
    private static final Playback RUN =
            Runs.open("algorithms deque\naggregation max\nwindow 3\npush 1 3 -1 -3 5 3 6 7");

    /** The size is that of the stage beside the side panel, in a window of 1022×741. */
    private static Picture draw(Position position) {
        return Stage.draw(RUN.frame(position), ViewOptions.DEFAULT, 685, 476);
    }

    private static List<Shape> shapes(Picture picture, String keys) {
        return picture.shapes().stream()
                .filter(shape -> shape.key().matches(keys))
                .toList();
    }

    @Test
    void aDroppedEntryIsCrossedOutAndSaysWhyWithNoTestOrResultBeside() {
        List<Picture> drops = Runs.positions(RUN).stream()
                .map(DequePictureTest::draw)
                .filter(picture -> !shapes(picture, "deque:dropped\\d+/cross").isEmpty())
                .toList();
        assertThat(drops)
                .flatExtracting(picture -> shapes(picture, "deque:dropped\\d+/name"))
                .extracting(shape -> ((Shape.Text) shape).text())
                .hasSize(7)
                .startsWith("can never beat the newer 3", "left the window", "can never beat the newer 5");
        assertThat(drops)
                .flatExtracting(picture -> shapes(picture, "deque:test.*|result:.*"))
                .isEmpty();
        assertThat(draw(RUN.end()).shape("result:box")).isPresent();
    }

    @Test
    void onlyWhatIsStillToComeIsDashed() {
        for (Position position : Runs.positions(RUN)) {
            int end = RUN.frame(position).end();
            assertThat(draw(position).shapes())
                    .filteredOn(shape -> shape instanceof Shape.Box box && box.look() == Look.DASHED)
                    .extracting(Shape::key)
                    .allMatch(key -> key.matches("(tape:|deque:bar)[" + end + "-9]|deque:result" + (end - 1))
                            || (end == 0 && key.equals("result:box")));
        }
    }

    @Test
    void backStandsUnderTheLastEntry() {
        Picture two = draw(Position.after(3));
        assertThat(two.shape("deque:back").orElseThrow().bounds().centerX())
                .isCloseTo(two.shape("deque:entry2").orElseThrow().bounds().centerX(), within(1.0));
        assertThat(draw(Position.after(2)).texts()).extracting(Shape.Text::text).contains("front and back");
    }

    @Test
    void aDequeOnItsOwnUsesItsRoomForLargeDigits() {
        assertThat(shapes(draw(Position.after(3)), "deque:(entry|bar|result)\\d+/label"))
                .hasSize(13)
                .allMatch(shape -> ((Shape.Text) shape).pen().size() >= 25);
    }
}
