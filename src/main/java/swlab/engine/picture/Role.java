package swlab.engine.picture;

/** What a shape means. A {@link Palette} turns it into colours. */
public enum Role {
    PLAIN,
    /** The past, the future, and side remarks. */
    MUTED,
    /** Dividers and grid lines; too faint for text. */
    RULE,
    OLDER,
    NEWER,
    ANSWER,
    /** An error or a drop. */
    WRONG,
    COIN,
    /** The place where a combine or a test is being worked out. */
    WORK,
    /** A third and a fourth part, where older and newer are not enough. */
    MIDDLE,
    EXTRA
}
