package swlab.shell.cli;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.text.Messages;
import swlab.feature.csv.Findings;
import swlab.feature.data.Rolling;
import swlab.feature.export.ExportProgress;
import swlab.feature.files.ScenarioFile;
import swlab.feature.files.TextFile;

/** The three standard streams, passed around so that tests can run commands in their own process. */
public record Console(InputStream in, OutputStream bytes, PrintWriter out, PrintWriter err) {
    public static Console system() {
        return of(
                System.in,
                WindowsConsole.ifShownThere("stdout", new FileOutputStream(FileDescriptor.out), System.getProperties()),
                WindowsConsole.ifShownThere(
                        "stderr", new FileOutputStream(FileDescriptor.err), System.getProperties()));
    }

    /** Text is written as UTF-8. */
    public static Console of(InputStream in, OutputStream out, OutputStream err) {
        OutputStream buffered = new BufferedOutputStream(out, 1 << 16);
        return new Console(
                in,
                buffered,
                new PrintWriter(buffered, false, StandardCharsets.UTF_8),
                new PrintWriter(err, true, StandardCharsets.UTF_8));
    }

    /** A percentage on the terminal, written over and wiped at the end. Quick work shows none. */
    @SuppressWarnings("SystemConsoleNull") // Java 22 to 24 always have a console, which costs a log some percentages
    ExportProgress progress() {
        boolean watched = System.console() != null;
        long start = System.nanoTime();
        return (done, total) -> {
            boolean due = done == total || done % Math.max(1, total / 100) == 0;
            if (watched && due && System.nanoTime() - start > 2e9) {
                err.format("%5s\r", done < total ? 100L * done / total + "%" : "");
            }
        };
    }

    /** Says on standard error how a data file was read. Guesses are written as the flags that would change them. */
    void report(Findings findings) {
        if (findings.hasNotableGuesses()) {
            err.println(Messages.of(Rolling.class).get("guessed", findings.flags()));
        }
        findings.remarks().forEach(err::println);
    }

    /** Reads a scenario from a file, or from standard input for {@code -}. */
    Scenario scenario(Path file) {
        return file.toString().equals("-")
                ? ScenarioReader.read(TextFile.read(in, "<stdin>", ScenarioReader.MAX_MEGABYTES), "<stdin>")
                : ScenarioFile.read(file);
    }
}
