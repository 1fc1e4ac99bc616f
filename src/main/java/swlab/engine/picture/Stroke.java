package swlab.engine.picture;

/** How a line is drawn. */
public enum Stroke {
    SOLID,
    DASHED,
    /** Solid, with a head at its last point. */
    ARROW,
    /** Dashed, with a head at its last point: the way that something has just taken. */
    TRAIL
}
