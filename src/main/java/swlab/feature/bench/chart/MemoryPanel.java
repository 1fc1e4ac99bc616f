package swlab.feature.bench.chart;

import java.util.List;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Sketch;
import swlab.engine.text.Messages;
import swlab.feature.bench.ReportColumn;

/** Cells beside bytes. */
record MemoryPanel(Figure figure) implements Panel {
    private static final Messages TEXT = Messages.of(MemoryPanel.class);

    @Override
    public String heading() {
        return figure.heading();
    }

    @Override
    public String caption() {
        return TEXT.get("memory.about");
    }

    @Override
    public void draw(Sketch sketch, Rect area, double size) {
        for (int side = 0; side < 2; side++) {
            ReportColumn column = side == 0 ? ReportColumn.CELLS : ReportColumn.BYTES;
            List<Bars.Bar> bars = figure.rows().stream()
                    .map(row -> Bars.Bar.of(row, column.value(row), column.text(row)))
                    .toList();
            double longest =
                    figure.rows().stream().mapToDouble(column::value).max().orElseThrow();
            Bars.draw(
                    sketch.part("side" + side, Bars.half(area, side, size)),
                    figure,
                    column.title(),
                    bars,
                    longest,
                    size);
        }
    }
}
