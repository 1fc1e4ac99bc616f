package swlab.shell.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import swlab.engine.playback.Playback;
import swlab.feature.export.TraceWriter;

@Command(
        name = "trace",
        description = "Print the state after every operation of a scenario.",
        footer = {"", "Example:", "  swlab trace lessons/examples/article.swl --format json"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class TraceCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON
    }

    @ParentCommand
    private Swlab swlab;

    @Parameters(paramLabel = "FILE", description = "A scenario, or - for standard input.")
    private Path file;

    @Option(
            names = "--format",
            paramLabel = "text|json",
            description = "A table (the default), or one JSON entry per push and pop.")
    private Format format = Format.TEXT;

    @Override
    public Integer call() {
        Playback playback = Playback.open(swlab.console().scenario(file));
        if (format == Format.JSON) {
            TraceWriter.json(playback, swlab.console().out());
        } else {
            TraceWriter.text(playback, swlab.console().out());
        }
        return Swlab.OK;
    }
}
