package swlab.engine.picture.chart;

import java.util.ArrayList;
import java.util.List;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Sketch;

/**
 * Draws the names of the series in rows above the plot. If the rows would crowd out the plot, it cuts the names to fit
 * columns.
 */
final class Legend {
    private Legend() {}

    /** Draws within the top of an area, starting the first row after an indent. Returns the height used. */
    static double draw(Sketch sketch, List<SeriesPainter> named, Rect area, double indent, Pen pen) {
        double row = pen.size() * 1.45;
        double sample = pen.size() * 1.7;
        int mostRows = (int) (area.height() / row);
        if (named.isEmpty() || mostRows == 0) {
            return 0;
        }
        List<Rect> places = flow(named, area, indent, row, sample, pen);
        if (places.get(places.size() - 1).bottom() > area.bottom()) {
            int skipped = indent > 0 && mostRows > 1 ? 1 : 0;
            double left = skipped == 0 ? indent : 0;
            int columns = (named.size() + mostRows - skipped - 1) / (mostRows - skipped);
            double width = (area.width() - left) / columns;
            places.clear();
            for (int i = 0; i < named.size(); i++) {
                int line = skipped + i / columns;
                places.add(new Rect(area.x() + left + width * (i % columns), area.y() + row * line, width, row));
            }
        }
        for (int i = 0; i < named.size(); i++) {
            Rect place = places.get(i);
            SeriesPainter marks = named.get(i);
            if (place.width() > sample + 8) {
                marks.sample(sketch, new Rect(place.x(), place.y(), sample, row));
                Rect text = Rect.between(place.x() + sample + 4, place.y(), place.right() - 2, place.bottom());
                sketch.label("legend" + i, text, pen, marks.series().name);
                sketch.spot("legend" + i, place, marks.series().name);
            }
        }
        return places.get(places.size() - 1).bottom() - area.y();
    }

    private static List<Rect> flow(
            List<SeriesPainter> named, Rect area, double indent, double row, double sample, Pen pen) {
        List<Double> widths = named.stream()
                .map(marks -> Math.min(area.width(), sample + 7 + pen.width(marks.series().name)))
                .toList();
        double gap = pen.size() * 0.8;
        double total = widths.stream().mapToDouble(width -> width + gap).sum() - gap;
        double x = Math.max(area.x() + indent, area.right() - total);
        double y = area.y();
        List<Rect> places = new ArrayList<>();
        for (double width : widths) {
            if (x + width > area.right() + 0.01) {
                x = area.x();
                y += row;
            }
            places.add(new Rect(x, y, width, row));
            x += width + gap;
        }
        return places;
    }
}
