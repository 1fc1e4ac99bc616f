package swlab.engine.lane.rescan;

import java.util.List;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Columns;
import swlab.engine.lane.HeightBars;
import swlab.engine.lane.LaneView;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Stroke;
import swlab.engine.text.Messages;

/**
 * Draws the values as heights, above the cell that holds the best one. Values are given by arrival number, and -1 means
 * none.
 *
 * @param searchedTo how far this operation's search has come; {@code first} if there is none
 */
record RescanPicture(LaneView<?> view, int first, int end, int best, int candidate, int searchedTo) {
    private static final Messages TEXT = Messages.of(RescanPicture.class);

    void draw() {
        Rect row = HeightBars.rowBelow(view, view.area());
        HeightBars bars = new HeightBars(view, view.area().y() + 2, row.y() - 4, true);
        Columns columns = view.columns();
        if (columns.shows(best) && candidate > best) {
            Rect level = bars.bounds(best);
            view.sketch()
                    .line(
                            "level",
                            level.right(),
                            level.y(),
                            columns.edge(candidate + 1),
                            level.y(),
                            Role.ANSWER,
                            Stroke.DASHED);
        }
        for (int arrival : columns.shown(0, end)) {
            drawBar(bars, arrival);
        }
        if (searchedTo > first) {
            Rect way = columns.span(first, searchedTo, row.y(), row.height());
            view.sketch()
                    .line(
                            "search",
                            Role.OLDER,
                            2.2,
                            Stroke.ARROW,
                            List.of(new Point(way.x(), way.centerY()), new Point(way.right(), way.centerY())));
        }
        if (columns.shows(best)) {
            view.columnCell(
                    "best",
                    columns.cell(best, row.y(), row.height()),
                    best < first ? Role.WRONG : Role.ANSWER,
                    Look.TINT,
                    view.words().tape().get(best).text());
            view.sketch().comesFrom("best", "bar" + best);
        }
        String name = view.options().hideResult()
                ? "best = ?"
                : best < 0
                        ? TEXT.get("noBest")
                        : columns.shows(best)
                                ? "best"
                                : "best = "
                                        + AggregateFormatter.brief(
                                                view.words().tape().get(best));
        Rect window = columns.span(first, end, row.y(), row.height());
        view.rowName("best/name", window, name, best < 0 ? Role.MUTED : Role.ANSWER);
        if (searchedTo > first) {
            view.noteRight(
                    "searched",
                    window,
                    TEXT.get("progress", Messages.count(searchedTo - first), Messages.count(end - first)),
                    Pen.sans(view.sizes().small(), Role.OLDER));
        }
        bars.elided(first, end, Role.MUTED);
    }

    private void drawBar(HeightBars bars, int arrival) {
        if (arrival == best) {
            bars.draw(
                    arrival,
                    arrival < first ? Role.WRONG : Role.ANSWER,
                    Look.STRONG,
                    TEXT.get(arrival < first ? "fate.leaves" : "fate.best"));
        } else if (arrival < first) {
            bars.draw(arrival, Role.MUTED, Look.TINT, TEXT.get("fate.gone"));
        } else if (arrival == candidate) {
            bars.draw(arrival, Role.NEWER, Look.STRONG, TEXT.get("fate.candidate"));
        } else if (arrival < searchedTo) {
            bars.draw(arrival, Role.OLDER, Look.TINT, TEXT.get("fate.seen"));
        } else {
            bars.draw(arrival, Role.PLAIN, Look.OUTLINE, TEXT.get("fate.kept"));
        }
    }
}
