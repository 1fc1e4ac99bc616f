package swlab.feature.code;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.Resources;
import swlab.feature.code.wire.WireMessage;

/** Finds the user's Python and starts the runner in it. The runner's modules go through a pipe, so no file is written. */
final class PythonLaunch {
    private static final List<String> MODULES = List.of("counting", "outline", "recorder", "runner");
    /** A launcher or a virtual environment may run Python as a second process, so the real program is asked for. */
    private static final String WHERE = "import sys; sys.version_info >= (3, 8) and sys.stdout.buffer.write("
            + "getattr(sys, '_base_executable', sys.executable).encode())";

    private static final String INSTALL = """
            import sys, types
            for name, source in %s:
                sys.modules[name] = types.ModuleType(name)
                exec(compile(source, name, 'exec'), vars(sys.modules[name]))
            """;

    private static volatile @Nullable String found;

    private PythonLaunch() {}

    /** A failed search is not remembered, so Python can be installed while the app is open. */
    static Optional<String> program() {
        if (found == null) {
            found = search(commands()).orElse(null);
        }
        return Optional.ofNullable(found);
    }

    static ChildProcess start(String program) throws IOException {
        ChildProcess child = new ChildProcess(new ProcessBuilder(program, "-I", "-S", "-B", "-c", "exec(input())"));
        List<List<String>> sources = MODULES.stream()
                .map(name -> List.of(name, Resources.text(PythonLaunch.class, "python/" + name + ".py")))
                .toList();
        // JSON's lists and strings are Python's too.
        String script = INSTALL.formatted(WireMessage.line(sources).strip());
        child.write("exec(" + WireMessage.line(script).strip() + ")\n");
        return child;
    }

    static Optional<String> search(List<List<String>> commands) {
        return commands.stream().flatMap(command -> ask(command).stream()).findFirst();
    }

    private static List<List<String>> commands() {
        String chosen = System.getenv("SWLAB_PYTHON");
        if (chosen != null && !chosen.isBlank()) {
            return List.of(List.of(chosen));
        }
        return File.separatorChar == '\\'
                ? List.of(List.of("py", "-3"), List.of("python"), List.of("python3"))
                // An app that is opened from the Finder does not get the shell's PATH.
                : List.of(
                        List.of("python3"),
                        List.of("python"),
                        List.of("/opt/homebrew/bin/python3"),
                        List.of("/usr/local/bin/python3"));
    }

    private static Optional<String> ask(List<String> command) {
        List<String> words = new ArrayList<>(command);
        words.addAll(List.of("-I", "-S", "-c", WHERE));
        try {
            Process process = new ProcessBuilder(words)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            process.getOutputStream().close();
            process.onExit()
                    .completeOnTimeout(process, CodeLimits.LONG_SECONDS, TimeUnit.SECONDS)
                    .join();
            if (process.isAlive() || process.exitValue() != 0) {
                process.destroyForcibly();
                return Optional.empty();
            }
            return Optional.of(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                    .filter(path -> !path.isBlank());
        } catch (IOException notInstalled) {
            return Optional.empty();
        }
    }
}
