package swlab.shell.ui.data;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Shape;
import swlab.feature.csv.CsvSource;
import swlab.feature.data.Reading;
import swlab.feature.data.Rolling;
import swlab.feature.data.RollingProgress;

class DataPictureTest {
    private static RolledData roll(Request request) {
        Reading reading = Reading.of(request.source(), request.options(), request.rolling(), RollingProgress.NONE);
        return RolledData.of(
                request, requireNonNull(reading.selection()), requireNonNull(reading.data()), RollingProgress.NONE);
    }

    private static Picture draw(RolledData rolled) {
        return new DataPicture(rolled, null)
                .draw(700, 300, AxisRange.of(rolled.data()), 0, 1)
                .picture();
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MILLION")
    void everySampleReadsWithoutAQuestionAndIsDrawn(Sample sample) {
        RolledData rolled = roll(sample.request());
        assertThat(draw(rolled).texts()).anyMatch(text -> text.text().equals(rolled.resultTitle()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,5",
                "1,NaN\n2,",
                "1,1e308\n1,-1e308\n1,Infinity",
                "0001-01-01,1\n9999-12-31,2",
                "10:00:00.001,1\n10:00:00.002,2",
                "1741773600000000000,1\n1741773600000000001,2"
            })
    void oddDataIsDrawnWithinThePicture(String rows) {
        Picture picture = draw(roll(Request.of(CsvSource.of("odd", "time,v\n" + rows), Rolling.of("sum", "5s"))));
        assertThat(picture.texts()).isNotEmpty().allMatch(text -> new Rect(0, 0, 700, 300).contains(text.bounds()));
    }

    @Test
    void aLongSeriesIsDrawnWithFewPointsAndKeepsItsOneSpike() {
        String csv = "v\n" + "1\n".repeat(61_234) + "900\n" + "1\n".repeat(40_000);
        Picture picture = draw(roll(Request.of(CsvSource.of("long", csv), Rolling.of("min", "2"))));
        List<Point> points = picture.shapes().stream()
                .filter(shape -> shape.key().contains("series0"))
                .flatMap(shape -> shape instanceof Shape.Line line ? line.points().stream() : Stream.empty())
                .toList();
        DoubleSummaryStatistics heights = points.stream().mapToDouble(Point::y).summaryStatistics();
        assertThat(points).hasSizeLessThan(1_000);
        assertThat(heights.getMax() - heights.getMin()).isGreaterThan(150);
    }

    @Test
    void noLineCrossesATimeInWhichTheWindowWasEmpty() {
        String csv = "time,v\n1,1\n2,2\n3,3\n100,9\n101,8\n106,7\n";
        Picture picture = draw(roll(Request.of(CsvSource.of("gap", csv), Rolling.of("max", "5s"))));
        assertThat(picture.shapes().stream()
                        .filter(shape -> shape.key().matches(".*series.*run.*"))
                        .flatMap(shape -> shape instanceof Shape.Line line ? Stream.of(line.points()) : Stream.empty()))
                .hasSize(4)
                .allMatch(points ->
                        points.size() == 3 && points.get(2).x() - points.get(0).x() < 100);
    }

    @Test
    void noiseTooDenseToFollowIsDrawnAsTheAreaItCovers() {
        String csv = "v\n" + "0\n9\n".repeat(20_000);
        List<Shape> drawn = draw(roll(Request.of(CsvSource.of("noise", csv), Rolling.of("max", "2")))).shapes().stream()
                .filter(shape -> shape.key().contains("series0"))
                .toList();
        assertThat(drawn)
                .hasSizeBetween(250, 350)
                .allMatch(
                        shape -> shape instanceof Shape.Box box && box.bounds().height() > 150);
    }

    @Test
    void aCancelledExportLeavesNoFile(@TempDir Path folder) {
        RollingProgress cancelled = share -> {
            throw new CancellationException();
        };
        assertThatThrownBy(() -> DataActions.write(Sample.NOISE.request(), folder.resolve("out.csv"), cancelled))
                .isInstanceOf(CancellationException.class);
        assertThat(folder).isEmptyDirectory();
    }
}
