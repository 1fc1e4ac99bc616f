package swlab.engine.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.LineMetrics;
import java.awt.geom.Rectangle2D;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What is painted for a text, measured in the fonts themselves. */
class LettersTest {
    private static final FontRenderContext EXACT = new FontRenderContext(null, true, true);
    private static final String SIGNS = "⊕ (1, 5) ⊕ Ägy → ← ↓ … − × ≈ ✓ ⊕⊕";

    private record Run(String text, double left, Face face) {
        Font font() throws Exception {
            try (InputStream in = face.openFont()) {
                return Font.createFont(Font.TRUETYPE_FONT, in).deriveFont(100f);
            }
        }
    }

    /** JavaFX repaints only the line of a text that changes, so ink outside it would stay on the screen. */
    @ParameterizedTest
    @EnumSource(Face.class)
    void noSignReachesOutOfItsLine(Face face) throws Exception {
        assertThat(runs(face)).isNotEmpty().allSatisfy(run -> {
            LineMetrics line = run.font().getLineMetrics(run.text(), EXACT);
            Rectangle2D ink = run.font().createGlyphVector(EXACT, run.text()).getVisualBounds();
            assertThat(-ink.getMinY()).as(run.text()).isLessThanOrEqualTo(line.getAscent());
            assertThat(ink.getMaxY()).as(run.text()).isLessThanOrEqualTo(line.getDescent());
        });
    }

    @ParameterizedTest
    @EnumSource(Face.class)
    void everySignStandsWhereTheLayoutPutIt(Face face) throws Exception {
        int end = 0;
        for (Run run : runs(face)) {
            int start = SIGNS.indexOf(run.text(), end);
            assertThat(SIGNS.substring(end, start).strip()).isEmpty();
            end = start + run.text().length();
            double width = run.font().getStringBounds(run.text(), EXACT).getWidth();
            assertThat(run.left()).isCloseTo(face.width(SIGNS.substring(0, start), 100), within(1.0));
            assertThat(run.left() + width).isCloseTo(face.width(SIGNS.substring(0, end), 100), within(1.0));
        }
        assertThat(end).isEqualTo(SIGNS.length());
    }

    private static List<Run> runs(Face face) {
        List<Run> runs = new ArrayList<>();
        Surface recorder = new Surface() {
            @Override
            public void text(String text, double left, double baseline, Face used, double size, int colour) {
                runs.add(new Run(text, left, used));
            }

            @Override
            public void opacity(double value) {}

            @Override
            public void fill(Rect bounds, double cornerRadius, int colour) {}

            @Override
            public void outline(Rect bounds, double cornerRadius, int colour, double width, boolean dashed) {}

            @Override
            public void line(List<Point> points, int colour, double width, boolean dashed) {}
        };
        new Painter(recorder, Palette.LIGHT)
                .paint(new Shape.Text("text", 0, 0, SIGNS, new Pen(face, 100, Role.PLAIN, Align.LEFT), -1));
        return runs;
    }
}
