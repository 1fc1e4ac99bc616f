package swlab.engine.lane.ring;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import swlab.engine.lane.Columns;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Sizes;
import swlab.engine.lane.Step;
import swlab.engine.picture.Align;
import swlab.engine.picture.Face;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;

/** A ring unrolled under the stream: its slots in a row, the markers below, and above what each slot covers. */
public final class RingPicture<A> {
    private static final double LOWEST_ROW = 20;
    private static final double MARGIN = 2.5;

    private final LaneView<A> view;
    private final RingScene<A> scene;
    private final Columns columns;
    private final Sketch sketch;
    private final double namesHeight;
    private final double pitch;
    private final double top;
    private final double floor;
    private final Rect ring;
    private final List<List<RingScene.Marker>> legend;

    public RingPicture(LaneView<A> view, RingScene<A> scene) {
        this.view = view;
        this.scene = scene;
        columns = view.columns();
        sketch = view.sketch();
        Sizes sizes = view.sizes();
        // The number of rows depends on the run's largest window, so that the rows do not move.
        int rows = 1
                + Math.max(
                        1,
                        Math.min(
                                view.words().tape().largestWindow(),
                                columns.shown().size()));
        double apart = view.area().height() > 8 * sizes.line() ? 8 : 2;
        List<List<RingScene.Marker>> lines = legendLines(view, scene.markers());
        legend = view.area().height() > Math.max(5.5, lines.size() + 3.5) * sizes.line() ? lines : List.of();
        double room = view.area().height() - (1 + legend.size()) * sizes.line() - apart - 2;
        boolean digitsFirst = view.options().large() && room - sizes.line() < rows * sizes.digit() * 1.33;
        namesHeight = room > 7 * sizes.line() && !digitsFirst ? sizes.line() : 0;
        room -= namesHeight;
        double lowest = Math.min(room / 2, Math.max(Math.max(LOWEST_ROW, sizes.line()), room / 7.5));
        double even = Math.min(sizes.cell() * 1.15, Math.max(lowest, room / rows));
        double stacked = RingSlots.stackedHeight(view) + 2 * MARGIN;
        double slots = stacked <= room - lowest ? Math.max(even, stacked) : even;
        pitch = Math.min(even, Math.max(lowest, (room - slots) / (rows - 1)));
        double height = Math.min(room, slots + (rows - 1) * pitch);
        top = view.area().y() + 2 + (room - height) / 2;
        floor = top + height - slots;
        ring = new Rect(view.area().x(), floor + apart, view.area().width(), slots)
                .inset(0, Math.min(MARGIN, pitch * 0.06));
    }

    /** Draws the ring. If its algorithm saves coins, each value that still lies as it was pushed has one. */
    public void draw(Step<A> step, boolean savesCoins) {
        sketch.box("band", ring.inset(0, -Math.min(4, ring.y() - floor - 1)), Role.MUTED, Look.WASH);
        double x = columns.edge(scene.goal());
        sketch.line("goal", x, top, x, ring.y(), Role.MUTED, Stroke.DASHED);
        new RingSlots<>(step, view, scene, ring).draw(savesCoins);
        drawMarkers();
        RingBars<A> stairs = new RingBars<>(view, scene, top, floor, pitch);
        stairs.draw();
        nameRegions();
        drawLegend();
        Rect whole = columns.span(scene.front(), scene.end(), ring.y(), ring.height());
        sketch.note("name", ring.x() + 6, ring.centerY(), "ring", view.name(Role.MUTED));
        stairs.name(whole);
        new RingCombine<>(step, view, scene, savesCoins).play();
    }

    /** Markers that stand together are spread out, each tied to its border by a line. */
    private void drawMarkers() {
        List<RingScene.Marker> markers = scene.markers();
        double size = view.sizes().small() * 1.1;
        double width = size * 0.9;
        double[] xs = new double[markers.size()];
        for (int i = 0; i < xs.length; i++) {
            int at = markers.get(i).at();
            long together = markers.stream().filter(other -> other.at() == at).count();
            double least = i == 0 ? ring.x() + width / 2 : xs[i - 1] + width;
            xs[i] = Math.max(least, columns.edge(at) - (together - 1) * width / 2);
        }
        double y = ring.bottom() + namesHeight + view.sizes().line() - size / 2 + 1;
        for (int i = xs.length - 1; i >= 0; i--) {
            xs[i] = Math.min(xs[i], i == xs.length - 1 ? ring.right() - width / 2 : xs[i + 1] - width);
            RingScene.Marker marker = markers.get(i);
            double x = columns.edge(marker.at());
            double bend = ring.bottom() + Math.max(0, namesHeight - 3);
            sketch.line(
                    "tie" + marker.name(),
                    Role.MUTED,
                    1.2,
                    Stroke.SOLID,
                    List.of(
                            new Point(
                                    x,
                                    columns.shows(marker.at()) || columns.shows(marker.at() - 1)
                                            ? ring.centerY()
                                            : ring.bottom()),
                            new Point(x, bend),
                            new Point(xs[i], y - size / 2)));
            sketch.text(
                    "marker" + marker.name(),
                    xs[i],
                    y,
                    marker.name(),
                    new Pen(Face.MONO_BOLD, size, marker.role(), Align.CENTER));
            sketch.spot("marker" + marker.name(), new Rect(xs[i], y, 0, 0).resized(width, size), legendText(marker));
        }
    }

    private static List<List<RingScene.Marker>> legendLines(LaneView<?> view, List<RingScene.Marker> markers) {
        int each = markers.size();
        while (each > 1
                && lines(markers, each).stream()
                        .anyMatch(line -> legendWidth(view, line) > view.area().width())) {
            each = (each + 1) / 2;
        }
        return lines(markers, each);
    }

    private static List<List<RingScene.Marker>> lines(List<RingScene.Marker> markers, int each) {
        return IntStream.iterate(0, from -> from < markers.size(), from -> from + each)
                .mapToObj(from -> markers.subList(from, Math.min(markers.size(), from + each)))
                .toList();
    }

    private static double legendWidth(LaneView<?> view, List<RingScene.Marker> markers) {
        return markers.stream()
                .mapToDouble(marker ->
                        view.remark().width(legendText(marker)) + view.sizes().small() * 1.2)
                .sum();
    }

    private static String legendText(RingScene.Marker marker) {
        return marker.name() + " = " + marker.meaning();
    }

    /** Spells out each marker's letter, in its colour. */
    private void drawLegend() {
        Sizes sizes = view.sizes();
        if (legend.isEmpty()) {
            drawLegendInHeading();
        }
        double y = ring.bottom() + namesHeight + sizes.line() * 1.6;
        for (List<RingScene.Marker> line : legend) {
            double x = view.area().centerX() - legendWidth(view, line) / 2 + sizes.small() * 0.6;
            for (RingScene.Marker marker : line) {
                sketch.note("legend" + marker.name(), x, y, legendText(marker), Pen.sans(sizes.small(), marker.role()));
                x += legendWidth(view, List.of(marker));
            }
            y += sizes.line();
        }
    }

    /** A low lane has no line to spare, but the one above it holds little more than its title. */
    private void drawLegendInHeading() {
        Rect area = view.area();
        double line = view.sizes().line();
        Rect heading =
                Rect.between(area.x(), area.y() - line, view.resultPlace().right(), area.y());
        String text = scene.markers().stream().map(RingPicture::legendText).collect(Collectors.joining(",  "));
        sketch.within(heading)
                .note(
                        "legend",
                        heading.right(),
                        heading.centerY(),
                        text,
                        view.remark().right());
    }

    private void nameRegions() {
        for (int i = 0; i < scene.regions().size(); i++) {
            RingScene.Region region = scene.regions().get(i);
            if (region.from() == region.to()) {
                continue;
            }
            Rect below = columns.span(
                    region.from(), region.to(), ring.bottom() + 4, view.sizes().line() - 4);
            Pen pen = Pen.sans(view.sizes().small(), region.role()).centered();
            double size =
                    Math.min(pen.size(), (below.width() + 2) / pen.sized(1).width(region.name()));
            if (size >= sketch.least()) {
                sketch.note("region" + i, below.centerX(), below.centerY(), region.name(), pen.sized(size));
            }
        }
    }
}
