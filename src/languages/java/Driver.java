package __judge__;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.concurrent.Callable;

/** The program around a Java solution; see judge/protocol.rs. */
public final class Driver {
    private static final String SOURCE_FILE = "__submission__.java";
    private static final long STACK_BYTES = 8 << 20;
    private static final int FRAMES_SHOWN = 4;
    private static final FileOutputStream RECORDS = new FileOutputStream(FileDescriptor.err);
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private Driver() {}

    public static void main(String[] arguments) {
        Runnable solve = () -> {
            try {
                // The class, the method, and the words for a method with other parameters. As arguments,
                // these would lose the letters that the system's code page lacks.
                byte[] bytes = Files.readAllBytes(Paths.get("function"));
                String[] function = new String(bytes, StandardCharsets.UTF_8).split("\n", 3);
                follow(function[0], function[1], function[2]);
            } catch (Throwable thrown) {
                report(thrown);
            }
            Runtime.getRuntime().halt(0);
        };
        record("ready");
        new Thread(null, solve, "solution", STACK_BYTES).start();
    }

    private static void follow(String className, String name, String mismatch) throws Exception {
        try (BufferedReader plan = new BufferedReader(new FileReader("plan"))) {
            String batch = plan.readLine();
            Class<?>[] parameters = new Class<?>[readBatch(batch)[0].length];
            Arrays.fill(parameters, int[][].class);
            Class<?> type = Class.forName(className);
            Method method;
            Callable<Object> maker;
            String refusal = mismatch;
            try {
                method = find(type, name, parameters);
                refusal = "The site makes a `" + type.getSimpleName() + "` with no arguments, but it has no such constructor.";
                maker = Modifier.isStatic(method.getModifiers()) ? () -> null : maker(type);
            } catch (NoSuchMethodException absent) {
                record("load_error " + refusal);
                return;
            }
            method.setAccessible(true);
            for (; batch != null; batch = plan.readLine()) {
                call(method, maker, readBatch(batch));
            }
        }
    }

    /** The method that the class has or inherits, whether or not it is public. */
    private static Method find(Class<?> type, String name, Class<?>[] parameters) throws NoSuchMethodException {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (method.getName().equals(name) && Arrays.equals(method.getParameterTypes(), parameters)) {
                    return method;
                }
            }
        }
        // An interface's default method.
        return type.getMethod(name, parameters);
    }

    /** Makes a new object of the class, inside a new one of its outer class if it needs that. */
    private static Callable<Object> maker(Class<?> type) throws NoSuchMethodException {
        Class<?> outer = type.getDeclaringClass();
        if (outer == null || Modifier.isStatic(type.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor::newInstance;
        }
        Constructor<?> constructor = type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        Callable<Object> outerMaker = maker(outer);
        return () -> constructor.newInstance(outerMaker.call());
    }

    private static void call(Method method, Callable<Object> maker, Object[][] calls) throws Exception {
        Object answer = null;
        long cpuStart = THREADS.getCurrentThreadCpuTime();
        long start = System.nanoTime();
        for (Object[] boards : calls) {
            answer = method.invoke(maker.call(), boards);
        }
        long time = System.nanoTime() - start;
        long cpuTime = THREADS.getCurrentThreadCpuTime() - cpuStart;
        String text = String.valueOf(answer);
        text = text.substring(0, Math.min(text.length(), 80));
        record("done " + time + " " + cpuTime + " - - " + (answer instanceof String ? '"' + text + '"' : text));
    }

    private static Object[][] readBatch(String batch) {
        return Arrays.stream(batch.split(" "))
                .map(call -> Arrays.stream(call.split(",")).map(board -> readBoard(board)).toArray())
                .toArray(Object[][]::new);
    }

    private static int[][] readBoard(String board) {
        return Arrays.stream(board.split("/"))
                .map(row -> row.chars().map(digit -> digit - '0').toArray())
                .toArray(int[][]::new);
    }

    private static void report(Throwable thrown) {
        while (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError) {
            thrown = thrown.getCause();
        }
        if (thrown instanceof OutOfMemoryError) {
            record("out_of_memory");
            return;
        }
        StringBuilder text = new StringBuilder("crash The solution threw " + thrown);
        text.setLength(Math.min(text.length(), 1000));
        Arrays.stream(thrown.getStackTrace())
                .filter(frame -> SOURCE_FILE.equals(frame.getFileName()))
                .limit(FRAMES_SHOWN)
                .forEach(frame -> {
                    // The site's imports take the first line.
                    String place = SOURCE_FILE + ":" + (frame.getLineNumber() - 1);
                    text.append("\n  at " + frame.getClassName() + "." + frame.getMethodName() + "(" + place + ")");
                });
        record(text.toString());
    }

    private static void record(String text) {
        System.out.flush();
        try {
            String line = "\n\036__judge__ " + text.replace('\n', '\037') + "\n";
            RECORDS.write(line.getBytes(StandardCharsets.UTF_8));
        } catch (IOException closed) {
            Runtime.getRuntime().halt(1);
        }
    }
}
