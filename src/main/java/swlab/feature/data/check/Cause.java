package swlab.feature.data.check;

import org.jspecify.annotations.Nullable;
import swlab.engine.mistake.Mistake;
import swlab.engine.text.Messages;

/** Why an output may differ from the true results: a {@link Mistake}, or right results under a {@link Convention}. */
public final class Cause {
    private final Enum<?> kind;
    private final @Nullable Program program;
    private final @Nullable OtherSettings settings;
    private final Object[] details;

    private Cause(Enum<?> kind, @Nullable Program program, @Nullable OtherSettings settings, Object... details) {
        this.kind = kind;
        this.program = program;
        this.settings = settings;
        this.details = details;
    }

    static Cause of(Mistake mistake, Program program) {
        return new Cause(mistake, program, null);
    }

    /** The details fill in the convention's texts. */
    static Cause of(Convention convention, @Nullable Program program, Object... details) {
        return new Cause(convention, program, null, details);
    }

    static Cause ofSettings(Convention convention, OtherSettings settings, Object... details) {
        return new Cause(convention, null, settings, details);
    }

    /** A {@link Mistake} or a {@link Convention}. */
    public Enum<?> kind() {
        return kind;
    }

    public @Nullable Mistake mistake() {
        return kind instanceof Mistake mistake ? mistake : null;
    }

    public String title() {
        String title = kind instanceof Mistake mistake ? mistake.title() : text("title");
        return needsStacks() ? Messages.of(Cause.class).get("inStacks", title) : title;
    }

    public String explanation() {
        return kind instanceof Mistake mistake ? mistake.explanation() : text("why");
    }

    /** The settings under which the output would be checked as its author meant it, if there are any. */
    public @Nullable OtherSettings settings() {
        return settings;
    }

    /** Null for a cause that belongs to this one file, such as its keys. */
    @Nullable
    Program program() {
        return program;
    }

    /** Whether it is a slip in two stacks, which few programs use. */
    boolean needsStacks() {
        return kind instanceof Mistake mistake
                && mistake.changesCode()
                && mistake.original().equals("two-stack");
    }

    /** Equal for the forms of one cause, which a report names only once. */
    Enum<?> family() {
        return kind instanceof Mistake mistake ? mistake.family() : kind;
    }

    private String text(String part) {
        return Messages.of(Cause.class).get(kind.name() + "." + part, details);
    }
}
