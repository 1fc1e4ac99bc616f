package swlab.shell.ui.data;

import java.util.function.IntConsumer;
import javafx.scene.input.MouseButton;
import org.jspecify.annotations.Nullable;
import swlab.engine.picture.Picture;
import swlab.engine.picture.chart.Plot;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.kit.Settings;

/** The chart, with zooming by wheel or pinch and panning by drag. A click selects a row and a double click opens it. */
final class ChartView extends PictureView {
    private static final Messages TEXT = Messages.of(ChartView.class);
    private static final double WHEEL_PIXELS_TO_DOUBLE = 100;

    /** How many windows wide the view is when it closes in on a row. */
    private static final int WINDOWS_AROUND = 3;

    private final DataModel model;
    private @Nullable DataPicture picture;
    private @Nullable Plot plot;
    private AxisRange whole = new AxisRange(0, 1);
    private AxisRange span = whole;
    private double narrowest = 1;
    private double dragged;

    ChartView(Settings settings, DataModel model, IntConsumer open) {
        super(settings);
        this.model = model;
        setId("data-chart");
        setLeastSize(260, 130);
        setDrawing((width, height) -> draw(width, height, settings.textScale().get()));
        model.outcome.addListener((unused, old, next) -> reload());
        model.verdict.addListener((unused, old, next) -> reload());
        model.selected.addListener((unused, old, row) -> follow(row.intValue()));
        setOnScroll(event -> {
            event.consume();
            pan(-event.getDeltaX() / getWidth());
            zoom(Math.pow(2, -event.getDeltaY() / WHEEL_PIXELS_TO_DOUBLE), dataX(event.getX()));
        });
        setOnZoom(event -> zoom(1 / event.getZoomFactor(), dataX(event.getX())));
        setOnMousePressed(event -> {
            requestFocus();
            dragged = event.getX();
        });
        setOnMouseDragged(event -> {
            pan((dragged - event.getX())
                    * scale()
                    / (plot == null ? getWidth() : plot.area().width()));
            dragged = event.getX();
        });
        setOnMouseClicked(event -> {
            RolledData rolled = model.rolled();
            if (rolled != null && event.isStillSincePress() && event.getButton() == MouseButton.PRIMARY) {
                model.selected.set(rolled.data().nearestRow(dataX(event.getX())));
                if (event.getClickCount() == 2) {
                    open.accept(model.selected.get());
                }
            }
        });
    }

    AxisRange span() {
        return span;
    }

    /** Zooms around the selected row if that is in view, and otherwise around the middle. */
    void zoom(double factor) {
        RolledData rolled = model.rolled();
        int row = model.selected.get();
        double at = rolled == null || row < 0 ? Double.NaN : rolled.data().position(row);
        zoom(factor, span.contains(at) ? at : span.middle());
    }

    /** Moves the view by a share of its width. */
    void pan(double share) {
        show(span.moved(share * span.width()));
    }

    void showAll() {
        show(whole);
    }

    /** Selects a row, and zooms so that its window fills a good part of the view. */
    void closeIn(int row) {
        RolledData rolled = model.rolled();
        if (rolled != null && row >= 0) {
            model.selected.set(row);
            double at = rolled.data().position(row);
            double window = at - rolled.data().position(rolled.data().windowStart(rolled.rolling(), row));
            double half = Math.max(3 * whole.width() / rolled.data().size() * 3, WINDOWS_AROUND * window / 2);
            show(new AxisRange(at - half, at + half));
        }
    }

    private void zoom(double factor, double anchor) {
        show(span.zoomed(factor, anchor, narrowest));
    }

    private void show(AxisRange wanted) {
        span = wanted.within(whole);
        redraw();
    }

    private void follow(int row) {
        RolledData rolled = model.rolled();
        double at = rolled == null || row < 0 ? span.middle() : rolled.data().position(row);
        show(span.contains(at) ? span : span.moved(at - span.middle()));
    }

    private void reload() {
        RolledData rolled = model.rolled();
        picture = rolled == null ? null : new DataPicture(rolled, model.comparison());
        if (rolled != null) {
            AxisRange all = AxisRange.of(rolled.data());
            span = all.equals(whole) ? span : all;
            whole = all;
            // Rows with times may come in bursts, far closer together than on average.
            double step = all.width() / rolled.data().size();
            narrowest = Math.max(rolled.data().isPlacedByTime() ? step / 1000 : 4 * step, 1e4 * Math.ulp(all.high()));
            setAccessibleText(TEXT.get("chart", rolled.valueTitle(), rolled.resultTitle()));
        }
        redraw();
    }

    private Picture draw(double width, double height, double textScale) {
        if (picture == null) {
            return Picture.EMPTY;
        }
        DataPicture.Drawn drawn = picture.draw(width, height, span, model.selected.get(), textScale);
        plot = drawn.plot();
        return drawn.picture();
    }

    private double dataX(double pixel) {
        return plot == null ? span.middle() : plot.dataX(pixel * scale());
    }

    /** Above 1 when the view is so small that the picture is drawn larger and shrunk. */
    private double scale() {
        return Math.max(1, Math.max(260 / getWidth(), 130 / getHeight()));
    }
}
