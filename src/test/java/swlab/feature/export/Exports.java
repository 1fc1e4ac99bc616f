package swlab.feature.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.UnaryOperator;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;

/** Runs and exports for the tests of each format. */
final class Exports {
    static final String ARTICLE = "title The 1..10 trace\nwindow 4\npush 1..10\npop x4";

    /** Words that mean something to HTML, LaTeX, Markdown, a spreadsheet or our own page template. */
    static final String AWKWARD = """
            title </title></script><b>&amp; {{script}} \\input{x} 50% $1
            aggregation concat
            push "=1+2" </script> <!-- a|b *c* "\\\\end{tabular}" "@x"
            """;

    /** The first flip of the article, line by line. */
    static final OperationRange FLIP = new OperationRange(5, 5, true);

    private Exports() {}

    static Export of(String scenario, Format format, UnaryOperator<ExportSettings> change) {
        Playback playback = Runs.open(scenario);
        return new Export(playback, format, change.apply(ExportSettings.of(playback)));
    }

    static byte[] bytes(Export export) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        export.write(out, ExportProgress.NONE);
        return out.toByteArray();
    }

    static String text(String scenario, Format format) throws IOException {
        return new String(bytes(of(scenario, format, settings -> settings)), StandardCharsets.UTF_8);
    }

    /** The share of pixels that differ by more than a tolerance in some channel. */
    static double difference(java.awt.image.BufferedImage a, java.awt.image.BufferedImage b, int tolerance) {
        assertThat(List.of(a.getWidth(), a.getHeight())).isEqualTo(List.of(b.getWidth(), b.getHeight()));
        int[] first = a.getRGB(0, 0, a.getWidth(), a.getHeight(), null, 0, a.getWidth());
        int[] second = b.getRGB(0, 0, a.getWidth(), a.getHeight(), null, 0, a.getWidth());
        int differing = 0;
        for (int i = 0; i < first.length; i++) {
            int most = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                most = Math.max(most, Math.abs((first[i] >> shift & 0xFF) - (second[i] >> shift & 0xFF)));
            }
            differing += most > tolerance ? 1 : 0;
        }
        return (double) differing / first.length;
    }

    static java.awt.image.BufferedImage png(Playback playback, ExportSettings settings, Position at)
            throws IOException {
        ExportSettings there = settings.withAt(at);
        return javax.imageio.ImageIO.read(new ByteArrayInputStream(bytes(new Export(playback, Format.PNG, there))));
    }
}
