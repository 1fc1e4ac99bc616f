package swlab.feature.code.jvm;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.CategorizedProblem;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.ClassFile;
import org.eclipse.jdt.internal.compiler.CompilationResult;
import org.eclipse.jdt.internal.compiler.Compiler;
import org.eclipse.jdt.internal.compiler.DefaultErrorHandlingPolicies;
import org.eclipse.jdt.internal.compiler.batch.CompilationUnit;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileReader;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFormatException;
import org.eclipse.jdt.internal.compiler.env.ICompilationUnit;
import org.eclipse.jdt.internal.compiler.env.INameEnvironment;
import org.eclipse.jdt.internal.compiler.env.NameEnvironmentAnswer;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.problem.DefaultProblemFactory;
import org.jspecify.annotations.Nullable;
import swlab.feature.code.jvm.site.Pair;

/** Compiles in memory with ECJ, against the classes of the running Java, so that no JDK is needed. */
final class EclipseCompiler {
    private static final String LEVEL =
            Integer.toString(Math.min(25, Runtime.version().feature()));
    private static final Library LIBRARY = new Library();

    /** By internal name. */
    final Map<String, byte[]> classes = new LinkedHashMap<>();

    final List<CategorizedProblem> errors = new ArrayList<>();

    EclipseCompiler(String source) {
        CompilerOptions options = new CompilerOptions(Map.of(
                CompilerOptions.OPTION_Compliance, LEVEL,
                CompilerOptions.OPTION_Source, LEVEL,
                CompilerOptions.OPTION_TargetPlatform, LEVEL,
                CompilerOptions.OPTION_LineNumberAttribute, CompilerOptions.GENERATE,
                CompilerOptions.OPTION_SourceFileAttribute, CompilerOptions.GENERATE,
                CompilerOptions.OPTION_LocalVariableAttribute, CompilerOptions.GENERATE,
                CompilerOptions.OPTION_PreserveUnusedLocal, CompilerOptions.PRESERVE));
        ICompilationUnit unit = new CompilationUnit(source.toCharArray(), JavaProgram.FILE, null) {
            /** Without a main type, a public class may have any name. */
            @Override
            public char @Nullable [] getMainTypeName() {
                return null;
            }
        };
        synchronized (LIBRARY) {
            new Compiler(
                            LIBRARY,
                            DefaultErrorHandlingPolicies.proceedWithAllProblems(),
                            options,
                            this::accept,
                            new DefaultProblemFactory(Locale.ENGLISH))
                    .compile(new ICompilationUnit[] {unit});
        }
        errors.sort(Comparator.comparingInt(CategorizedProblem::getSourceStart));
    }

    private void accept(CompilationResult result) {
        if (result.hasErrors()) {
            errors.addAll(List.of(result.getErrors()));
            return;
        }
        for (ClassFile file : result.getClassFiles()) {
            classes.put(new String(file.fileName()), file.getBytes());
        }
    }

    private static final class Library implements INameEnvironment {
        private final Map<String, Optional<ClassFileReader>> types = new HashMap<>();
        private final Set<String> packages = new HashSet<>();

        Library() {
            Stream.concat(
                            ModuleLayer.boot().modules().stream().flatMap(module -> module.getPackages().stream()),
                            Stream.of("swlab.window", "swlab.aggregation", Pair.class.getPackageName()))
                    .forEach(name -> {
                        for (int end = name.length(); end > 0; end = name.lastIndexOf('.', end - 1)) {
                            packages.add(name.substring(0, end));
                        }
                    });
        }

        @Override
        public @Nullable NameEnvironmentAnswer findType(char[][] name) {
            return types.computeIfAbsent(CharOperation.toString(name), this::read)
                    .map(type -> new NameEnvironmentAnswer(type, null))
                    .orElse(null);
        }

        @Override
        public @Nullable NameEnvironmentAnswer findType(char[] name, char[][] inPackage) {
            return findType(CharOperation.arrayConcat(inPackage, name));
        }

        @Override
        public boolean isPackage(char @Nullable [][] parent, char[] name) {
            return packages.contains(CharOperation.toString(CharOperation.arrayConcat(parent, name)));
        }

        @Override
        public void cleanup() {}

        private Optional<ClassFileReader> read(String name) {
            if (!packages.contains(name.substring(0, Math.max(0, name.lastIndexOf('.'))))) {
                return Optional.empty();
            }
            String file = name.replace('.', '/');
            try (InputStream in = Library.class.getResourceAsStream("/" + file + ".class")) {
                // On Windows and macOS a folder of classes also answers to a name in another case.
                return in == null
                        ? Optional.empty()
                        : Optional.of(new ClassFileReader(in.readAllBytes(), file.toCharArray(), true))
                                .filter(type -> new String(type.getName()).equals(file));
            } catch (IOException | ClassFormatException e) {
                throw new IllegalStateException(name, e);
            }
        }
    }
}
