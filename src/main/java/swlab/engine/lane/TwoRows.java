package swlab.engine.lane;

import swlab.engine.picture.Rect;

/** The layout of a lane that has one bar above its row of raw values. */
public record TwoRows(Rect upper, Rect lower) {
    public static TwoRows of(LaneView<?> view) {
        Rect area = view.area();
        double pitch = Math.min(area.height() / 2, view.sizes().cell() * (view.alone() ? 1.7 : 1.2));
        Rect upper = new Rect(area.x(), area.centerY() - pitch, area.width(), pitch);
        Rect lower = new Rect(area.x(), area.centerY(), area.width(), pitch);
        return new TwoRows(upper.inset(0, pitch * 0.08), lower.inset(0, pitch * 0.08));
    }
}
