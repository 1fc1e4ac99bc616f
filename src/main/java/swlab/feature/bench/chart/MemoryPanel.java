package swlab.feature.bench.chart;

import java.util.List;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Sketch;
import swlab.engine.text.Messages;
import swlab.feature.bench.report.ReportColumn;

/** What is held, and what is written for each value. The figures in bytes are there once the run has been timed. */
record MemoryPanel(Figure figure) implements Panel {
    @Override
    public String heading() {
        return figure.heading();
    }

    @Override
    public String caption() {
        return Messages.of(MemoryPanel.class).get("memory.about");
    }

    @Override
    public void draw(Sketch sketch, Rect area, double size) {
        Bars.columns(
                sketch,
                figure,
                List.of(ReportColumn.CELLS, ReportColumn.BYTES, ReportColumn.COPIES, ReportColumn.ALLOCATED),
                area,
                size);
    }
}
