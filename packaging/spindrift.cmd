@echo off
rem Runs Spindrift on the Java that it came with. See: spindrift --help
setlocal
for %%D in ("%~dp0..") do set "ROOT=%%~fD"
"%ROOT%\runtime\bin\java.exe" "@%ROOT%\app\java.options" "-Dspindrift.cache=%ROOT%\app\cache" --module-path "%ROOT%\app\javafx" -jar "%ROOT%\app\spindrift.jar" %*
exit /b %ERRORLEVEL%
