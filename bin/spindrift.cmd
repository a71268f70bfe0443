@echo off
rem Builds Spindrift if its sources have changed, then runs it. See: spindrift --help
setlocal
for %%D in ("%~dp0..") do set "ROOT=%%~fD"
set "BUILT=%ROOT%\editor-app\target"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
"%JAVA%" -version >nul 2>&1
if errorlevel 1 (
    echo spindrift: Java was not found. Install a JDK, 17 or newer, or point JAVA_HOME at one. 1>&2
    exit /b 3
)

if not exist "%BUILT%\built.stamp" goto build
rem PowerShell ends with 7 if a source is newer than the last build.
powershell -NoProfile -Command "Set-Location -LiteralPath $env:ROOT; $built = (Get-Item editor-app\target\built.stamp).LastWriteTime; $sources = @(Get-Item pom.xml, *\pom.xml, render-preview\*\pom.xml) + @(Get-Item *\src\main, render-preview\*\src\main, presets\library | Get-ChildItem -Recurse); if ($sources | Where-Object LastWriteTime -gt $built) { exit 7 }" <nul >nul 2>&1
if not "%ERRORLEVEL%"=="7" goto run

:build
where mvn >nul 2>&1
if errorlevel 1 (
    echo spindrift: Maven was not found. Install Apache Maven, 3.8 or newer, and put it on the PATH. 1>&2
    exit /b 3
)
echo spindrift: building ^(the first time takes a few minutes^) 1>&2
if exist "%BUILT%" rmdir /s /q "%BUILT%"
call mvn --file "%ROOT%\pom.xml" --batch-mode --quiet -Dmaven.test.skip package <nul 1>&2
if errorlevel 1 exit /b 3
type nul >"%BUILT%\built.stamp"

:run
"%JAVA%" "@%ROOT%\bin\java.options" "-Dspindrift.cache=%BUILT%\cache" --module-path "%BUILT%\javafx" -jar "%BUILT%\spindrift.jar" %*
exit /b %ERRORLEVEL%
