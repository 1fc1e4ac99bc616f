package swlab.engine.picture.chart;

import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;

/** Where a chart's data was drawn: the mapping between pixels and data, for clicks and overlays. */
public record Plot(Rect area, Scale x, Scale y) {
    public double dataX(double pixel) {
        return x.value(pixel);
    }

    public Point pixel(double dataX, double dataY) {
        return new Point(x.pixel(dataX), y.pixel(dataY));
    }
}
