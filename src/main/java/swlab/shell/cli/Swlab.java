package swlab.shell.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** The top command. Without a subcommand it opens the app. */
@Command(
        name = "swlab",
        description = "Sliding Window Lab: watch sliding-window aggregation work, line by line.",
        footer = {
            "",
            "Example:",
            "  swlab lessons/examples/article.swl",
            "",
            "Exit status: 0 success, 1 a check found a difference, 2 bad input or usage."
        },
        subcommands = {
            TraceCommand.class,
            RenderCommand.class,
            RunCommand.class,
            BenchCommand.class,
            TestCommand.class,
            CheckCommand.class,
            GradeCommand.class
        })
public final class Swlab implements Callable<Integer> {
    static final int OK = 0;
    static final int DIFFERENCE = 1;
    static final int BAD_INPUT = 2;
    static final int OUR_FAULT = 3;

    private static final Messages TEXT = Messages.of(Swlab.class);

    /** Opens the window, and returns when it closes. Passed in so that this package stays free of JavaFX. */
    public interface Launcher {
        /** The language is null unless the command line names one. */
        void open(@Nullable Path file, @Nullable Locale language);
    }

    private final Console console;
    private final Launcher launcher;
    private @Nullable Locale language;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "A scenario, a lesson or a CSV file to open in the app.")
    private @Nullable Path file;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            description = "Show the version.")
    private boolean version;

    private Swlab(Console console, Launcher launcher) {
        this.console = console;
        this.launcher = launcher;
    }

    public static int run(Console console, Launcher launcher, String... arguments) {
        CommandLine line = new CommandLine(new Swlab(console, launcher))
                .setOut(console.out())
                .setErr(console.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((e, unused) -> {
                    console.err()
                            .println(TEXT.get(
                                    "usage",
                                    String.valueOf(e.getMessage()),
                                    e.getCommandLine().getCommandSpec().qualifiedName()));
                    return BAD_INPUT;
                })
                .setExecutionExceptionHandler((e, unusedLine, unusedResult) -> report(e, console));
        try {
            return line.execute(arguments);
        } catch (OutOfMemoryError e) {
            console.err().println(TEXT.get("memory"));
            return BAD_INPUT;
        } finally {
            console.out().flush();
        }
    }

    @Option(
            names = "--language",
            paramLabel = "en|de",
            scope = ScopeType.INHERIT,
            description = "The language of captions and messages (default: en).")
    void setLanguage(String code) {
        List<String> codes =
                Messages.LANGUAGES.stream().map(Locale::getLanguage).toList();
        if (!codes.contains(code)) {
            throw new CommandLine.ParameterException(
                    new CommandLine(this), TEXT.get("language", BadInput.quote(code), String.join(", ", codes)));
        }
        language = Messages.LANGUAGES.get(codes.indexOf(code));
        Messages.setLanguage(language);
    }

    Console console() {
        return console;
    }

    @Override
    public Integer call() {
        if (version) {
            console.out()
                    .println("swlab "
                            + Objects.requireNonNullElse(
                                    Swlab.class.getPackage().getImplementationVersion(), "development build"));
        } else if (file != null && Files.notExists(file)) {
            throw new BadInput(file.toString(), 0, TEXT.get("noFileOrCommand"));
        } else {
            launcher.open(file, language);
        }
        return OK;
    }

    private static int report(Exception e, Console console) {
        console.out().flush();
        if (e instanceof BadInput bad) {
            console.err().println(bad.file().isEmpty() ? "swlab: " + bad.reason() : bad.describe());
            return BAD_INPUT;
        }
        console.err().println(TEXT.get("fault", e, e.getStackTrace().length == 0 ? "" : e.getStackTrace()[0]));
        return OUR_FAULT;
    }
}
