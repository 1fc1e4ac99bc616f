package swlab.feature.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.Listing;
import swlab.engine.picture.Picture;
import swlab.engine.picture.PictureAssert;
import swlab.engine.picture.Shape;
import swlab.engine.playback.Frame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Runs;

class StoryboardTest {
    private static Storyboard byLine(Playback playback, Size size, boolean ofSteps) {
        ExportSettings settings = ExportSettings.of(playback)
                .withSize(size)
                .withSpan(new OperationRange(1, playback.operations().count(), true));
        return new Storyboard(playback, settings, Runs.positions(playback), ofSteps, ExportProgress.NONE);
    }

    @ParameterizedTest
    @MethodSource("swlab.engine.playback.Runs#algorithms")
    void everySlideByLineIsTidyAndShowsItsLine(Algorithm algorithm) {
        Playback playback = Runs.open("algorithms %s\naggregation %s\nwindow 3\npush 4 9 2 7 5"
                .formatted(algorithm.id(), Runs.usualAggregation(algorithm.id())));
        Listing code = playback.runs().get(0).listing(Listing.PSEUDOCODE);
        for (Size size : List.of(Size.DEFAULT, Size.parse("1024x768"), Size.parse("960x540"))) {
            Storyboard board = byLine(playback, size, true);
            for (int index = 1; index < board.count(); index++) {
                Frame frame = (Frame) board.frame(index);
                Picture slide = board.poster(frame);
                PictureAssert.assertTidy(slide, algorithm.id() + " " + size + " " + frame.position());
                int line = code.linesOf(frame.lanes().get(0).stepName()).get(0);
                assertThat(slide.texts())
                        .extracting(Shape.Text::text)
                        .contains(code.lines().get(line).strip());
            }
        }
    }

    @Test
    void aSinglePictureHasNoCode() {
        Storyboard board = byLine(Runs.open(Exports.ARTICLE), Size.DEFAULT, false);

        assertThat(board.poster(board.frame(3)).texts())
                .extracting(Shape.Text::text)
                .contains("values")
                .doesNotContain("push(x):");
    }
}
