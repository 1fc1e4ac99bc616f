package swlab.feature.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

class ExportTest {
    private static final Size SMALL = new Size(160, 120);

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(Format.class)
    void everyFormatWritesItsFilesAndReportsProgressToTheEnd(Format format) throws IOException {
        Export export = Exports.of("push 1 2\npop", format, settings -> settings.withSize(SMALL));
        Path name = folder.resolve("run." + format.extension());
        List<Integer> left = new ArrayList<>();

        export.write(name, (done, total) -> left.add(total - done));

        assertThat(contents()).containsExactlyInAnyOrderElementsOf(export.files(name));
        assertThat(export.files(name)).allSatisfy(file -> assertThat(file).isNotEmptyFile());
        assertThat(left)
                .isSortedAccordingTo(Comparator.reverseOrder())
                .startsWith(export.count())
                .endsWith(0);
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void aRunWithoutOperationsExportsItsStart(Format format) {
        Export export = Exports.of("window 3", format, settings -> settings.withSize(SMALL));
        Path name = folder.resolve("empty." + format.extension());

        export.write(name, ExportProgress.NONE);

        assertThat(export.count()).isEqualTo(1);
        assertThat(export.files(name).get(0)).isNotEmptyFile();
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void aCancelLeavesTheOldFileAndNothingElse(Format format) throws IOException {
        Export export = Exports.of("push 1 2", format, settings -> settings.withSize(SMALL));
        Path name = folder.resolve("run." + format.extension());
        Path old = Files.writeString(export.files(name).get(0), "old");
        ExportProgress cancelling = (done, total) -> {
            if (done == total - 1) {
                Thread.currentThread().interrupt();
            }
        };

        try {
            assertThatThrownBy(() -> export.write(name, cancelling)).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }

        assertThat(contents()).containsExactly(old);
        assertThat(old).hasContent("old");
    }

    @ParameterizedTest
    @EnumSource(names = {"PDF", "GIF", "HTML", "PNG_FRAMES", "MARKDOWN", "WORKSHEET_PDF"})
    void aRunIsTakenUpToTheLimitAndRefusedPastIt(Format format) {
        String run = "push 1.." + format.limit();

        assertThat(Exports.of(run, format, settings -> settings.withSpan(new OperationRange(2, format.limit(), false)))
                        .count())
                .isEqualTo(format.limit());
        assertThatThrownBy(() -> Exports.of(run, format, settings -> settings))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("at most " + Messages.count(format.limit()));
    }

    @Test
    void aSpanByLineStopsWhereThePlayerDoes() {
        Playback playback = Runs.open(Exports.ARTICLE);

        assertThat(Exports.FLIP.positions(playback, 100))
                .isEqualTo(Runs.positions(playback).stream()
                        .filter(position -> position.equals(Position.after(4)) || position.operation() == 5)
                        .toList());
    }

    @Test
    void framesAreNumberedAndAreThePicturesOfTheirSteps() throws IOException {
        Playback playback = Runs.open(Exports.ARTICLE);
        ExportSettings settings =
                ExportSettings.of(playback).withSize(new Size(400, 300)).withSpan(new OperationRange(5, 6, false));

        new Export(playback, Format.PNG_FRAMES, settings).write(folder.resolve("v1.2.png"), ExportProgress.NONE);

        assertThat(contents()).hasSize(3);
        for (int number = 1; number <= 3; number++) {
            var frame = javax.imageio.ImageIO.read(
                    folder.resolve("v1.2-00" + number + ".png").toFile());
            assertThat(Exports.difference(frame, Exports.png(playback, settings, Position.after(3 + number)), 0))
                    .isZero();
        }
    }

    private List<Path> contents() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }
}
